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
      Dunphy, photo booth clerk; Deputy Teague, county deputy.\nJust said: November
      1979. You are Free Rads, ordinary people with secret Powers, and you hunt the
      demons that two governments swear they never made. At midnight your contact
      rang, as always before the trouble starts.\nDeputy Teague is neutral. Voice:
      Slow and worried. Ends on a question when he can. The only officer on duty in
      forty square miles.\nPlayer: Deputy, do you follow baseball?\nResult: Deputy
      Teague answers the stranger."},{"role":"assistant","content":"Deputy Teague
      says, \""}],"id_slot":1,"temperature":0.45,"stop":["\n"],"timings_per_token":true,"dry_multiplier":0.8,"dry_allowed_length":3,"dry_penalty_last_n":256,"stream":true,"stream_options":{"include_usage":true},"reasoning_effort":"none","chat_template_kwargs":{"enable_thinking":false},"max_tokens":56}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798904653,"id":"chatcmpl-se3P2eDcteNTHYG16c9FSF3zixnrKHZC","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798904653,"id":"chatcmpl-se3P2eDcteNTHYG16c9FSF3zixnrKHZC","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":653,"prompt_n":114,"prompt_ms":2478.785,"prompt_per_token_ms":21.743728070175436,"prompt_per_second":45.99027346058654,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''m"}}],"created":1798904653,"id":"chatcmpl-se3P2eDcteNTHYG16c9FSF3zixnrKHZC","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":653,"prompt_n":114,"prompt_ms":2478.785,"prompt_per_token_ms":21.743728070175436,"prompt_per_second":45.99027346058654,"predicted_n":2,"predicted_ms":64.416,"predicted_per_token_ms":64.416,"predicted_per_second":15.524093392945852}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798904653,"id":"chatcmpl-se3P2eDcteNTHYG16c9FSF3zixnrKHZC","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":653,"prompt_n":114,"prompt_ms":2478.785,"prompt_per_token_ms":21.743728070175436,"prompt_per_second":45.99027346058654,"predicted_n":3,"predicted_ms":145.482,"predicted_per_token_ms":72.741,"predicted_per_second":13.747405177272789}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fan"}}],"created":1798904653,"id":"chatcmpl-se3P2eDcteNTHYG16c9FSF3zixnrKHZC","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":653,"prompt_n":114,"prompt_ms":2478.785,"prompt_per_token_ms":21.743728070175436,"prompt_per_second":45.99027346058654,"predicted_n":4,"predicted_ms":223.065,"predicted_per_token_ms":74.355,"predicted_per_second":13.448994687647097}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798904653,"id":"chatcmpl-se3P2eDcteNTHYG16c9FSF3zixnrKHZC","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":653,"prompt_n":114,"prompt_ms":2478.785,"prompt_per_token_ms":21.743728070175436,"prompt_per_second":45.99027346058654,"predicted_n":5,"predicted_ms":292.516,"predicted_per_token_ms":73.129,"predicted_per_second":13.674465670253934}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798904653,"id":"chatcmpl-se3P2eDcteNTHYG16c9FSF3zixnrKHZC","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":653,"prompt_n":114,"prompt_ms":2478.785,"prompt_per_token_ms":21.743728070175436,"prompt_per_second":45.99027346058654,"predicted_n":6,"predicted_ms":360.172,"predicted_per_token_ms":72.0344,"predicted_per_second":13.882256255344668}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Red"}}],"created":1798904653,"id":"chatcmpl-se3P2eDcteNTHYG16c9FSF3zixnrKHZC","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":653,"prompt_n":114,"prompt_ms":2478.785,"prompt_per_token_ms":21.743728070175436,"prompt_per_second":45.99027346058654,"predicted_n":7,"predicted_ms":430.659,"predicted_per_token_ms":71.7765,"predicted_per_second":13.93213656280259}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" S"}}],"created":1798904653,"id":"chatcmpl-se3P2eDcteNTHYG16c9FSF3zixnrKHZC","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":653,"prompt_n":114,"prompt_ms":2478.785,"prompt_per_token_ms":21.743728070175436,"prompt_per_second":45.99027346058654,"predicted_n":8,"predicted_ms":497.47,"predicted_per_token_ms":71.06714285714285,"predicted_per_second":14.07120027338332}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ox"}}],"created":1798904653,"id":"chatcmpl-se3P2eDcteNTHYG16c9FSF3zixnrKHZC","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":653,"prompt_n":114,"prompt_ms":2478.785,"prompt_per_token_ms":21.743728070175436,"prompt_per_second":45.99027346058654,"predicted_n":9,"predicted_ms":567.616,"predicted_per_token_ms":70.952,"predicted_per_second":14.094035404216935}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798904653,"id":"chatcmpl-se3P2eDcteNTHYG16c9FSF3zixnrKHZC","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":653,"prompt_n":114,"prompt_ms":2478.785,"prompt_per_token_ms":21.743728070175436,"prompt_per_second":45.99027346058654,"predicted_n":10,"predicted_ms":634.232,"predicted_per_token_ms":70.47022222222222,"predicted_per_second":14.190390897967937}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" They"}}],"created":1798904653,"id":"chatcmpl-se3P2eDcteNTHYG16c9FSF3zixnrKHZC","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":653,"prompt_n":114,"prompt_ms":2478.785,"prompt_per_token_ms":21.743728070175436,"prompt_per_second":45.99027346058654,"predicted_n":11,"predicted_ms":701.444,"predicted_per_token_ms":70.14439999999999,"predicted_per_second":14.256305563950937}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''re"}}],"created":1798904653,"id":"chatcmpl-se3P2eDcteNTHYG16c9FSF3zixnrKHZC","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":653,"prompt_n":114,"prompt_ms":2478.785,"prompt_per_token_ms":21.743728070175436,"prompt_per_second":45.99027346058654,"predicted_n":12,"predicted_ms":778.262,"predicted_per_token_ms":70.7510909090909,"predicted_per_second":14.134057682374316}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798904653,"id":"chatcmpl-se3P2eDcteNTHYG16c9FSF3zixnrKHZC","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":653,"prompt_n":114,"prompt_ms":2478.785,"prompt_per_token_ms":21.743728070175436,"prompt_per_second":45.99027346058654,"predicted_n":13,"predicted_ms":849.338,"predicted_per_token_ms":70.77816666666666,"predicted_per_second":14.128650784493335}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" good"}}],"created":1798904654,"id":"chatcmpl-se3P2eDcteNTHYG16c9FSF3zixnrKHZC","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":653,"prompt_n":114,"prompt_ms":2478.785,"prompt_per_token_ms":21.743728070175436,"prompt_per_second":45.99027346058654,"predicted_n":14,"predicted_ms":917.722,"predicted_per_token_ms":70.594,"predicted_per_second":14.165509816698302}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" team"}}],"created":1798904654,"id":"chatcmpl-se3P2eDcteNTHYG16c9FSF3zixnrKHZC","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":653,"prompt_n":114,"prompt_ms":2478.785,"prompt_per_token_ms":21.743728070175436,"prompt_per_second":45.99027346058654,"predicted_n":15,"predicted_ms":988.451,"predicted_per_token_ms":70.60364285714286,"predicted_per_second":14.163575129166746}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":".\""}}],"created":1798904654,"id":"chatcmpl-se3P2eDcteNTHYG16c9FSF3zixnrKHZC","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":653,"prompt_n":114,"prompt_ms":2478.785,"prompt_per_token_ms":21.743728070175436,"prompt_per_second":45.99027346058654,"predicted_n":16,"predicted_ms":1057.332,"predicted_per_token_ms":70.48880000000001,"predicted_per_second":14.186650928941901}}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798904654,"id":"chatcmpl-se3P2eDcteNTHYG16c9FSF3zixnrKHZC","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798904654,"id":"chatcmpl-se3P2eDcteNTHYG16c9FSF3zixnrKHZC","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":767,"total_tokens":784,"prompt_tokens_details":{"cached_tokens":653}},"timings":{"cache_n":653,"prompt_n":114,"prompt_ms":2478.785,"prompt_per_token_ms":21.743728070175436,"prompt_per_second":45.99027346058654,"predicted_n":17,"predicted_ms":1126.727,"predicted_per_token_ms":70.4204375,"predicted_per_second":14.200422995099965}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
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
      Dunphy, photo booth clerk; Deputy Teague, county deputy.\nJust said: November
      1979. You are Free Rads, ordinary people with secret Powers, and you hunt the
      demons that two governments swear they never made. At midnight your contact
      rang, as always before the trouble starts.\nDeputy Teague is neutral. Voice:
      Slow and worried. Ends on a question when he can. The only officer on duty in
      forty square miles.\nPlayer: Deputy, do you follow baseball?\nResult: Deputy
      Teague answers the stranger."},{"role":"assistant","content":"Deputy Teague
      says, \""}],"id_slot":1,"temperature":0.8,"stop":["\n"],"timings_per_token":true,"dry_multiplier":0.8,"dry_allowed_length":3,"dry_penalty_last_n":256,"stream":true,"stream_options":{"include_usage":true},"reasoning_effort":"none","chat_template_kwargs":{"enable_thinking":false},"max_tokens":56}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798904654,"id":"chatcmpl-S0lhlw6zRagfHuWouOkE83Tkf5BIxGKc","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798904654,"id":"chatcmpl-S0lhlw6zRagfHuWouOkE83Tkf5BIxGKc","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":766,"prompt_n":1,"prompt_ms":63.568,"prompt_per_token_ms":63.568,"prompt_per_second":15.731185502139441,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''m"}}],"created":1798904654,"id":"chatcmpl-S0lhlw6zRagfHuWouOkE83Tkf5BIxGKc","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":766,"prompt_n":1,"prompt_ms":63.568,"prompt_per_token_ms":63.568,"prompt_per_second":15.731185502139441,"predicted_n":2,"predicted_ms":72.066,"predicted_per_token_ms":72.066,"predicted_per_second":13.876169067243914}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798904654,"id":"chatcmpl-S0lhlw6zRagfHuWouOkE83Tkf5BIxGKc","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":766,"prompt_n":1,"prompt_ms":63.568,"prompt_per_token_ms":63.568,"prompt_per_second":15.731185502139441,"predicted_n":3,"predicted_ms":142.255,"predicted_per_token_ms":71.1275,"predicted_per_second":14.059259779972585}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fan"}}],"created":1798904654,"id":"chatcmpl-S0lhlw6zRagfHuWouOkE83Tkf5BIxGKc","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":766,"prompt_n":1,"prompt_ms":63.568,"prompt_per_token_ms":63.568,"prompt_per_second":15.731185502139441,"predicted_n":4,"predicted_ms":210.151,"predicted_per_token_ms":70.05033333333334,"predicted_per_second":14.275449557698987}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798904654,"id":"chatcmpl-S0lhlw6zRagfHuWouOkE83Tkf5BIxGKc","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":766,"prompt_n":1,"prompt_ms":63.568,"prompt_per_token_ms":63.568,"prompt_per_second":15.731185502139441,"predicted_n":5,"predicted_ms":278.023,"predicted_per_token_ms":69.50575,"predicted_per_second":14.387298892537666}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yeah"}}],"created":1798904654,"id":"chatcmpl-S0lhlw6zRagfHuWouOkE83Tkf5BIxGKc","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":766,"prompt_n":1,"prompt_ms":63.568,"prompt_per_token_ms":63.568,"prompt_per_second":15.731185502139441,"predicted_n":6,"predicted_ms":344.889,"predicted_per_token_ms":68.9778,"predicted_per_second":14.497418009852446}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798904654,"id":"chatcmpl-S0lhlw6zRagfHuWouOkE83Tkf5BIxGKc","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":766,"prompt_n":1,"prompt_ms":63.568,"prompt_per_token_ms":63.568,"prompt_per_second":15.731185502139441,"predicted_n":7,"predicted_ms":412.049,"predicted_per_token_ms":68.67483333333332,"predicted_per_second":14.561374982101643}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Yan"}}],"created":1798904654,"id":"chatcmpl-S0lhlw6zRagfHuWouOkE83Tkf5BIxGKc","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":766,"prompt_n":1,"prompt_ms":63.568,"prompt_per_token_ms":63.568,"prompt_per_second":15.731185502139441,"predicted_n":8,"predicted_ms":481.446,"predicted_per_token_ms":68.778,"predicted_per_second":14.539532990200353}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ke"}}],"created":1798904654,"id":"chatcmpl-S0lhlw6zRagfHuWouOkE83Tkf5BIxGKc","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":766,"prompt_n":1,"prompt_ms":63.568,"prompt_per_token_ms":63.568,"prompt_per_second":15.731185502139441,"predicted_n":9,"predicted_ms":558.406,"predicted_per_token_ms":69.80075,"predicted_per_second":14.326493626501149}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"es"}}],"created":1798904654,"id":"chatcmpl-S0lhlw6zRagfHuWouOkE83Tkf5BIxGKc","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":766,"prompt_n":1,"prompt_ms":63.568,"prompt_per_token_ms":63.568,"prompt_per_second":15.731185502139441,"predicted_n":10,"predicted_ms":624.478,"predicted_per_token_ms":69.38644444444444,"predicted_per_second":14.412036933246648}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798904655,"id":"chatcmpl-S0lhlw6zRagfHuWouOkE83Tkf5BIxGKc","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":766,"prompt_n":1,"prompt_ms":63.568,"prompt_per_token_ms":63.568,"prompt_per_second":15.731185502139441,"predicted_n":11,"predicted_ms":692.058,"predicted_per_token_ms":69.2058,"predicted_per_second":14.449655953691742}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Always"}}],"created":1798904655,"id":"chatcmpl-S0lhlw6zRagfHuWouOkE83Tkf5BIxGKc","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":766,"prompt_n":1,"prompt_ms":63.568,"prompt_per_token_ms":63.568,"prompt_per_second":15.731185502139441,"predicted_n":12,"predicted_ms":759.794,"predicted_per_token_ms":69.07218181818182,"predicted_per_second":14.477608404383293}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798904655,"id":"chatcmpl-S0lhlw6zRagfHuWouOkE83Tkf5BIxGKc","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":766,"prompt_n":1,"prompt_ms":63.568,"prompt_per_token_ms":63.568,"prompt_per_second":15.731185502139441,"predicted_n":13,"predicted_ms":832.132,"predicted_per_token_ms":69.34433333333332,"predicted_per_second":14.420789009436005}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" been"}}],"created":1798904655,"id":"chatcmpl-S0lhlw6zRagfHuWouOkE83Tkf5BIxGKc","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":766,"prompt_n":1,"prompt_ms":63.568,"prompt_per_token_ms":63.568,"prompt_per_second":15.731185502139441,"predicted_n":14,"predicted_ms":898.569,"predicted_per_token_ms":69.12069230769231,"predicted_per_second":14.467447686265608}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":".\""}}],"created":1798904655,"id":"chatcmpl-S0lhlw6zRagfHuWouOkE83Tkf5BIxGKc","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":766,"prompt_n":1,"prompt_ms":63.568,"prompt_per_token_ms":63.568,"prompt_per_second":15.731185502139441,"predicted_n":15,"predicted_ms":966.775,"predicted_per_token_ms":69.05535714285715,"predicted_per_second":14.481135734788342}}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798904655,"id":"chatcmpl-S0lhlw6zRagfHuWouOkE83Tkf5BIxGKc","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798904655,"id":"chatcmpl-S0lhlw6zRagfHuWouOkE83Tkf5BIxGKc","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":767,"total_tokens":783,"prompt_tokens_details":{"cached_tokens":766}},"timings":{"cache_n":766,"prompt_n":1,"prompt_ms":63.568,"prompt_per_token_ms":63.568,"prompt_per_second":15.731185502139441,"predicted_n":16,"predicted_ms":1036.592,"predicted_per_token_ms":69.10613333333335,"predicted_per_second":14.470495624122123}}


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
