interactions:
- request:
    body: '{"model":"SmolLM2-1.7B-Instruct","messages":[{"role":"system","content":"You
      narrate a tabletop role-playing game, in the second person and the present tense.
      America, 1979: a grim Cold War thriller. Sodium lamps, payphones, cigarette
      smoke, small towns with something wrong in them. Ordinary working people with
      secret Powers. Plain, tense, concrete sentences; dread before gore.\nSay what
      happens in one or two short, concrete sentences. Use only the people and things
      that are given. Never add an action, a thought or a word for the player."},{"role":"user","content":"Place:
      A farmyard at dusk. A barn, a rusted gate, mud.\nPlayer: I force the gate\nResult:
      it works."},{"role":"assistant","content":"You force the gate, and the rusted
      hinge gives with a shriek. Flakes of red paint drift down into the mud."},{"role":"user","content":"Place:
      A hotel corridor with a laundry trolley.\nPlayer: I sneak past the maid\nResult:
      it fails."},{"role":"assistant","content":"You try to sneak past the maid, but
      a floorboard groans under your heel. Her head snaps up from the trolley."},{"role":"user","content":"Place:
      A ferry deck in fog.\nPlayer: I look at the lifeboat\nResult: nothing unusual."},{"role":"assistant","content":"You
      look at the lifeboat. Its canvas cover is stiff with salt, and water drips from
      the keel."},{"role":"user","content":"Place: A bus depot.\nHere: Nolan, a mechanic.
      Voice: gruff, dry.\nPlayer: Cold night, isn''t it?\nResult: Nolan answers the
      stranger."},{"role":"assistant","content":"Nolan says, \"Cold enough to crack
      a block. I''ve had warmer nights in a ditch.\""},{"role":"user","content":"Place:
      A bank lobby.\nHere: Mrs Abara, a teller. Voice: polite, flustered.\nPlayer:
      Did you see which way the thief went? Who was he?\nResult: Mrs Abara answers
      the stranger."},{"role":"assistant","content":"Mrs Abara says, \"Oh, I couldn''t
      tell you, dear. I had my head in the ledger the whole time.\""},{"role":"user","content":"Place:
      A quarry under a crane.\nPlayer: Jump the conveyor belt\nResult: it works."},{"role":"assistant","content":"You
      jump the conveyor belt, and gravel crunches under your boots on the far side."},{"role":"user","content":"Place:
      Tamarack Plaza. Ten past one, and sleeting. The drive-up photo booth lies on
      its side in the empty parking lot, thirty feet from its bolts. Snapshots blow
      across the asphalt. A torn power cable jumps and spits in a puddle, and the
      puddle is creeping towards the booth. Someone inside is kicking the door. A
      lone deputy stands by his cruiser, holding a fire extinguisher he has not thought
      of a use for. \"You!\" he shouts. \"There''s a girl in there!\"\nHere: Carla
      Dunphy, photo booth clerk; Deputy Teague, county deputy.\nPlayer: Wrench the
      booth door open\nResult: not known yet. Give one small detail of the place."},{"role":"assistant","content":"You
      try to wrench the booth door open. The air smells of"}],"id_slot":1,"temperature":0.45,"stop":["\n"],"timings_per_token":true,"dry_multiplier":0.8,"dry_allowed_length":3,"dry_penalty_last_n":256,"stream":true,"stream_options":{"include_usage":true},"reasoning_effort":"none","chat_template_kwargs":{"enable_thinking":false},"max_tokens":56}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798904650,"id":"chatcmpl-JwUx2UGrqupXOAFu9duSRn58yTqlrybf","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" diesel"}}],"created":1798904650,"id":"chatcmpl-JwUx2UGrqupXOAFu9duSRn58yTqlrybf","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":655,"prompt_n":40,"prompt_ms":912.076,"prompt_per_token_ms":22.8019,"prompt_per_second":43.855994456602296,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fuel"}}],"created":1798904650,"id":"chatcmpl-JwUx2UGrqupXOAFu9duSRn58yTqlrybf","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":655,"prompt_n":40,"prompt_ms":912.076,"prompt_per_token_ms":22.8019,"prompt_per_second":43.855994456602296,"predicted_n":2,"predicted_ms":65.724,"predicted_per_token_ms":65.724,"predicted_per_second":15.215142109427301}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798904650,"id":"chatcmpl-JwUx2UGrqupXOAFu9duSRn58yTqlrybf","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":655,"prompt_n":40,"prompt_ms":912.076,"prompt_per_token_ms":22.8019,"prompt_per_second":43.855994456602296,"predicted_n":3,"predicted_ms":130.242,"predicted_per_token_ms":65.121,"predicted_per_second":15.356029545000846}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ozone"}}],"created":1798904650,"id":"chatcmpl-JwUx2UGrqupXOAFu9duSRn58yTqlrybf","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":655,"prompt_n":40,"prompt_ms":912.076,"prompt_per_token_ms":22.8019,"prompt_per_second":43.855994456602296,"predicted_n":4,"predicted_ms":195.637,"predicted_per_token_ms":65.21233333333333,"predicted_per_second":15.334522610753591}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798904650,"id":"chatcmpl-JwUx2UGrqupXOAFu9duSRn58yTqlrybf","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":655,"prompt_n":40,"prompt_ms":912.076,"prompt_per_token_ms":22.8019,"prompt_per_second":43.855994456602296,"predicted_n":5,"predicted_ms":259.001,"predicted_per_token_ms":64.75025,"predicted_per_second":15.443955814842415}}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798904650,"id":"chatcmpl-JwUx2UGrqupXOAFu9duSRn58yTqlrybf","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798904650,"id":"chatcmpl-JwUx2UGrqupXOAFu9duSRn58yTqlrybf","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":695,"total_tokens":701,"prompt_tokens_details":{"cached_tokens":655}},"timings":{"cache_n":655,"prompt_n":40,"prompt_ms":912.076,"prompt_per_token_ms":22.8019,"prompt_per_second":43.855994456602296,"predicted_n":6,"predicted_ms":323.708,"predicted_per_token_ms":64.7416,"predicted_per_second":15.446019251918395}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
