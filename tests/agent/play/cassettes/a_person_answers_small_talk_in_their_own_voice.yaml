interactions:
- request:
    body: '{"model":"SmolLM3-3B","messages":[{"role":"system","content":"You narrate
      a tabletop role-playing game, in the second person and the present tense. America,
      1979: a grim Cold War thriller. Sodium lamps, payphones, cigarette smoke, small
      towns with something wrong in them. Ordinary working people with secret Powers.
      Plain, tense, concrete sentences; dread before gore.\nAnswer exactly what the
      player did or asked, in one short sentence. Use only the people and things that
      are given. Never invent a clue, a find or an event. Never add an action, a thought
      or a word for the player."},{"role":"user","content":"Place: A farmyard at dusk.
      A barn, a rusted gate, mud.\nPlayer: I wedge a plank under the gate\nResult:
      it works."},{"role":"assistant","content":"You wedge a plank under the gate.
      The wood bites deep into the mud."},{"role":"user","content":"Place: A hotel
      corridor with a laundry trolley.\nPlayer: I sneak past the maid\nResult: it
      fails."},{"role":"assistant","content":"You try to sneak past the maid, but
      a floorboard groans under your heel."},{"role":"user","content":"Place: A quarry
      office. A safe stands under a calendar.\nPlayer: I go at the safe with my crowbar\nResult:
      show only the effort."},{"role":"assistant","content":"You go at the safe with
      your crowbar, the steel bowing in your hands."},{"role":"user","content":"Place:
      A ferry deck in fog.\nPlayer: I button my coat\nResult: nothing unusual."},{"role":"assistant","content":"You
      button your coat, the fog beading on your sleeves."},{"role":"user","content":"Place:
      A bus depot.\nNolan is wary. Voice: gruff, dry.\nPlayer: Cold night. Do they
      pay you extra for this?\nResult: Nolan answers the stranger."},{"role":"assistant","content":"Nolan
      says, \"Extra? They dock me for the coffee.\""},{"role":"user","content":"Place:
      A bank lobby.\nMrs Abara is friendly. Voice: polite, flustered.\nPlayer: And
      the thief, was he left-handed?\nResult: Mrs Abara cannot or will not say."},{"role":"assistant","content":"Mrs
      Abara says, \"I couldn''t tell you which hand he used.\""},{"role":"user","content":"Place:
      Tamarack Plaza. Ten past one, and sleeting. The drive-up photo booth lies on
      its side in the empty parking lot, thirty feet from its bolts. Snapshots blow
      across the asphalt. A torn power cable jumps and spits in a puddle, and the
      puddle is creeping towards the booth. Someone inside is kicking the door. A
      lone deputy stands by his cruiser, holding a fire extinguisher he has not thought
      of a use for. \"You!\" he shouts. \"There''s a girl in there!\"\nHere: Carla
      Dunphy, photo booth clerk; Deputy Teague, county deputy.\nJust said: November
      1979. You are Free Rads, ordinary people with secret Powers, and you hunt the
      demons that two governments swear they never made. At midnight your contact
      rang, as always before the trouble starts.\nDeputy Teague is neutral. Voice:
      Slow and worried. Ends on a question when he can. The only officer on duty in
      forty square miles. In their own words: Teague, county sheriff''s. Six years
      in June. It''s mostly deer and mailboxes. I took nights because they''re quiet?\nPlayer:
      Deputy, do you follow baseball?\nResult: Deputy Teague answers the stranger."},{"role":"assistant","content":"Deputy
      Teague says, \""}],"id_slot":1,"temperature":0.45,"stop":["\n"],"timings_per_token":true,"dry_multiplier":0.8,"dry_allowed_length":3,"dry_penalty_last_n":256,"grammar":"root
      ::= sentence (\" \" sentence)? \"\\\"\"\nsentence ::= [A-Z] [A-Za-z0-9$,'' -]+
      [.?!]\n","logit_bias":[[" mud",false],[" corridor",false],[" trolley",false],["
      floorboard",false],[" fog",false]],"stream":true,"stream_options":{"include_usage":true},"reasoning_effort":"none","chat_template_kwargs":{"enable_thinking":false},"max_tokens":56}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798910953,"id":"chatcmpl-LrUUC5Jn4jnDFV1BPItOMFxWrFIVLRQV","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Base"}}],"created":1798910953,"id":"chatcmpl-LrUUC5Jn4jnDFV1BPItOMFxWrFIVLRQV","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":625,"prompt_n":144,"prompt_ms":4489.089,"prompt_per_token_ms":31.174229166666667,"prompt_per_second":32.0777779188606,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ball"}}],"created":1798910953,"id":"chatcmpl-LrUUC5Jn4jnDFV1BPItOMFxWrFIVLRQV","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":625,"prompt_n":144,"prompt_ms":4489.089,"prompt_per_token_ms":31.174229166666667,"prompt_per_second":32.0777779188606,"predicted_n":2,"predicted_ms":82.117,"predicted_per_token_ms":82.117,"predicted_per_second":12.177746386253759}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798910953,"id":"chatcmpl-LrUUC5Jn4jnDFV1BPItOMFxWrFIVLRQV","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":625,"prompt_n":144,"prompt_ms":4489.089,"prompt_per_token_ms":31.174229166666667,"prompt_per_second":32.0777779188606,"predicted_n":3,"predicted_ms":171.742,"predicted_per_token_ms":85.871,"predicted_per_second":11.645375039303142}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" No"}}],"created":1798910953,"id":"chatcmpl-LrUUC5Jn4jnDFV1BPItOMFxWrFIVLRQV","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":625,"prompt_n":144,"prompt_ms":4489.089,"prompt_per_token_ms":31.174229166666667,"prompt_per_second":32.0777779188606,"predicted_n":4,"predicted_ms":252.519,"predicted_per_token_ms":84.173,"predicted_per_second":11.880294156083306}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798910953,"id":"chatcmpl-LrUUC5Jn4jnDFV1BPItOMFxWrFIVLRQV","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":625,"prompt_n":144,"prompt_ms":4489.089,"prompt_per_token_ms":31.174229166666667,"prompt_per_second":32.0777779188606,"predicted_n":5,"predicted_ms":333.261,"predicted_per_token_ms":83.31525,"predicted_per_second":12.002604565190646}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798910954,"id":"chatcmpl-LrUUC5Jn4jnDFV1BPItOMFxWrFIVLRQV","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":625,"prompt_n":144,"prompt_ms":4489.089,"prompt_per_token_ms":31.174229166666667,"prompt_per_second":32.0777779188606,"predicted_n":6,"predicted_ms":412.909,"predicted_per_token_ms":82.5818,"predicted_per_second":12.109205660327094}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''m"}}],"created":1798910954,"id":"chatcmpl-LrUUC5Jn4jnDFV1BPItOMFxWrFIVLRQV","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":625,"prompt_n":144,"prompt_ms":4489.089,"prompt_per_token_ms":31.174229166666667,"prompt_per_second":32.0777779188606,"predicted_n":7,"predicted_ms":494.31,"predicted_per_token_ms":82.385,"predicted_per_second":12.138131941494203}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798910954,"id":"chatcmpl-LrUUC5Jn4jnDFV1BPItOMFxWrFIVLRQV","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":625,"prompt_n":144,"prompt_ms":4489.089,"prompt_per_token_ms":31.174229166666667,"prompt_per_second":32.0777779188606,"predicted_n":8,"predicted_ms":574.663,"predicted_per_token_ms":82.09471428571429,"predicted_per_second":12.181052199288974}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798910954,"id":"chatcmpl-LrUUC5Jn4jnDFV1BPItOMFxWrFIVLRQV","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":625,"prompt_n":144,"prompt_ms":4489.089,"prompt_per_token_ms":31.174229166666667,"prompt_per_second":32.0777779188606,"predicted_n":9,"predicted_ms":664.087,"predicted_per_token_ms":83.010875,"predicted_per_second":12.046614374321438}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798910954,"id":"chatcmpl-LrUUC5Jn4jnDFV1BPItOMFxWrFIVLRQV","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":625,"prompt_n":144,"prompt_ms":4489.089,"prompt_per_token_ms":31.174229166666667,"prompt_per_second":32.0777779188606,"predicted_n":10,"predicted_ms":744.049,"predicted_per_token_ms":82.67211111111111,"predicted_per_second":12.095977549865667}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hockey"}}],"created":1798910954,"id":"chatcmpl-LrUUC5Jn4jnDFV1BPItOMFxWrFIVLRQV","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":625,"prompt_n":144,"prompt_ms":4489.089,"prompt_per_token_ms":31.174229166666667,"prompt_per_second":32.0777779188606,"predicted_n":11,"predicted_ms":823.763,"predicted_per_token_ms":82.3763,"predicted_per_second":12.139413884818813}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fan"}}],"created":1798910954,"id":"chatcmpl-LrUUC5Jn4jnDFV1BPItOMFxWrFIVLRQV","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":625,"prompt_n":144,"prompt_ms":4489.089,"prompt_per_token_ms":31.174229166666667,"prompt_per_second":32.0777779188606,"predicted_n":12,"predicted_ms":903.149,"predicted_per_token_ms":82.10445454545454,"predicted_per_second":12.179607130163461}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798910954,"id":"chatcmpl-LrUUC5Jn4jnDFV1BPItOMFxWrFIVLRQV","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":625,"prompt_n":144,"prompt_ms":4489.089,"prompt_per_token_ms":31.174229166666667,"prompt_per_second":32.0777779188606,"predicted_n":13,"predicted_ms":982.78,"predicted_per_token_ms":81.89833333333333,"predicted_per_second":12.210260689065711}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\""}}],"created":1798910954,"id":"chatcmpl-LrUUC5Jn4jnDFV1BPItOMFxWrFIVLRQV","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":625,"prompt_n":144,"prompt_ms":4489.089,"prompt_per_token_ms":31.174229166666667,"prompt_per_second":32.0777779188606,"predicted_n":14,"predicted_ms":1074.29,"predicted_per_token_ms":82.6376923076923,"predicted_per_second":12.101015554459224}}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798910954,"id":"chatcmpl-LrUUC5Jn4jnDFV1BPItOMFxWrFIVLRQV","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798910954,"id":"chatcmpl-LrUUC5Jn4jnDFV1BPItOMFxWrFIVLRQV","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":769,"total_tokens":784,"prompt_tokens_details":{"cached_tokens":625}},"timings":{"cache_n":625,"prompt_n":144,"prompt_ms":4489.089,"prompt_per_token_ms":31.174229166666667,"prompt_per_second":32.0777779188606,"predicted_n":15,"predicted_ms":1166.809,"predicted_per_token_ms":83.34349999999999,"predicted_per_second":11.998536178586212}}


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
