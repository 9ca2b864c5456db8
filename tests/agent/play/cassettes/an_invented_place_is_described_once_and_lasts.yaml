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
      Laundromat.\nPlayer: I go to the laundromat\nResult: they arrive. Describe the
      place."},{"role":"assistant","content":"You go to the laundromat."}],"id_slot":1,"temperature":0.45,"stop":["\n"],"timings_per_token":true,"dry_multiplier":0.8,"dry_allowed_length":3,"dry_penalty_last_n":256,"stream":true,"stream_options":{"include_usage":true},"reasoning_effort":"none","chat_template_kwargs":{"enable_thinking":false},"max_tokens":56}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798904656,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" The"}}],"created":1798904656,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" air"}}],"created":1798904656,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":2,"predicted_ms":69.521,"predicted_per_token_ms":69.521,"predicted_per_second":14.384142920844061}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798904656,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":3,"predicted_ms":132.586,"predicted_per_token_ms":66.293,"predicted_per_second":15.084548896565247}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thick"}}],"created":1798904656,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":4,"predicted_ms":198.158,"predicted_per_token_ms":66.05266666666667,"predicted_per_second":15.139434188879584}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798904656,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":5,"predicted_ms":261.033,"predicted_per_token_ms":65.25825,"predicted_per_second":15.323733014599686}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798904656,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":6,"predicted_ms":322.856,"predicted_per_token_ms":64.5712,"predicted_per_second":15.486780484178706}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" smell"}}],"created":1798904656,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":7,"predicted_ms":385.117,"predicted_per_token_ms":64.18616666666667,"predicted_per_second":15.579680980065797}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798904656,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":8,"predicted_ms":447.094,"predicted_per_token_ms":63.87057142857143,"predicted_per_second":15.65666280468984}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bleach"}}],"created":1798904656,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":9,"predicted_ms":510.323,"predicted_per_token_ms":63.790375,"predicted_per_second":15.676346157237672}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798904656,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":10,"predicted_ms":572.567,"predicted_per_token_ms":63.61855555555556,"predicted_per_second":15.718684450902689}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fabric"}}],"created":1798904656,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":11,"predicted_ms":643.23,"predicted_per_token_ms":64.32300000000001,"predicted_per_second":15.546538563188905}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" soften"}}],"created":1798904657,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":12,"predicted_ms":707.193,"predicted_per_token_ms":64.29027272727272,"predicted_per_second":15.554452603461856}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"er"}}],"created":1798904657,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":13,"predicted_ms":772.105,"predicted_per_token_ms":64.34208333333333,"predicted_per_second":15.541927587569049}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798904657,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":14,"predicted_ms":835.868,"predicted_per_token_ms":64.29753846153847,"predicted_per_second":15.55269492312183}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" A"}}],"created":1798904657,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":15,"predicted_ms":897.171,"predicted_per_token_ms":64.08364285714286,"predicted_per_second":15.604606033855305}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dozen"}}],"created":1798904657,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":16,"predicted_ms":963.106,"predicted_per_token_ms":64.20706666666666,"predicted_per_second":15.574609648366845}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" machines"}}],"created":1798904657,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":17,"predicted_ms":1027.309,"predicted_per_token_ms":64.2068125,"predicted_per_second":15.574671301429268}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sit"}}],"created":1798904657,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":18,"predicted_ms":1089.071,"predicted_per_token_ms":64.06299999999999,"predicted_per_second":15.609634266269143}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798904657,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":19,"predicted_ms":1159.4,"predicted_per_token_ms":64.41111111111111,"predicted_per_second":15.525271692254613}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" rows"}}],"created":1798904657,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":20,"predicted_ms":1222.245,"predicted_per_token_ms":64.3286842105263,"predicted_per_second":15.5451648401098}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798904657,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":21,"predicted_ms":1284.16,"predicted_per_token_ms":64.208,"predicted_per_second":15.574383254423124}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" their"}}],"created":1798904657,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":22,"predicted_ms":1346.781,"predicted_per_token_ms":64.13242857142856,"predicted_per_second":15.592735567252584}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lint"}}],"created":1798904657,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":23,"predicted_ms":1409.258,"predicted_per_token_ms":64.05718181818182,"predicted_per_second":15.611052057181864}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798904657,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":24,"predicted_ms":1471.602,"predicted_per_token_ms":63.982695652173916,"predicted_per_second":15.629225836877088}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"filled"}}],"created":1798904657,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":25,"predicted_ms":1534.75,"predicted_per_token_ms":63.947916666666664,"predicted_per_second":15.637726014008798}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" baskets"}}],"created":1798904657,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":26,"predicted_ms":1596.361,"predicted_per_token_ms":63.854440000000004,"predicted_per_second":15.660618118332884}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798904657,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":27,"predicted_ms":1658.894,"predicted_per_token_ms":63.803615384615384,"predicted_per_second":15.67309303668589}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ch"}}],"created":1798904658,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":28,"predicted_ms":1729.491,"predicted_per_token_ms":64.05522222222223,"predicted_per_second":15.611529635019783}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"rome"}}],"created":1798904658,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":29,"predicted_ms":1795.577,"predicted_per_token_ms":64.12775,"predicted_per_second":15.593873167232594}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" handles"}}],"created":1798904658,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":30,"predicted_ms":1858.126,"predicted_per_token_ms":64.07331034482759,"predicted_per_second":15.607122444871877}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" gle"}}],"created":1798904658,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":31,"predicted_ms":1919.179,"predicted_per_token_ms":63.972633333333334,"predicted_per_second":15.631684173284514}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"aming"}}],"created":1798904658,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":32,"predicted_ms":1981.67,"predicted_per_token_ms":63.924838709677424,"predicted_per_second":15.643371499795627}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798904658,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":33,"predicted_ms":2045.667,"predicted_per_token_ms":63.92709375,"predicted_per_second":15.642819676907337}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798904658,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":34,"predicted_ms":2107.513,"predicted_per_token_ms":63.8640303030303,"predicted_per_second":15.65826640215268}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fluorescent"}}],"created":1798904658,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":35,"predicted_ms":2172.177,"predicted_per_token_ms":63.88755882352942,"predicted_per_second":15.652499773268937}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" light"}}],"created":1798904658,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":36,"predicted_ms":2244.387,"predicted_per_token_ms":64.12534285714287,"predicted_per_second":15.594458531438649}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798904658,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":37,"predicted_ms":2307.911,"predicted_per_token_ms":64.10863888888889,"predicted_per_second":15.598521780085974}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" The"}}],"created":1798904658,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":38,"predicted_ms":2370.499,"predicted_per_token_ms":64.06754054054053,"predicted_per_second":15.608527993473107}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hum"}}],"created":1798904658,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":39,"predicted_ms":2431.725,"predicted_per_token_ms":63.992763157894736,"predicted_per_second":15.626767006960081}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798904658,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":40,"predicted_ms":2496.362,"predicted_per_token_ms":64.00928205128206,"predicted_per_second":15.622734202811932}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798904658,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":41,"predicted_ms":2558.609,"predicted_per_token_ms":63.965225,"predicted_per_second":15.633494605858104}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" was"}}],"created":1798904658,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":42,"predicted_ms":2619.97,"predicted_per_token_ms":63.90170731707317,"predicted_per_second":15.649034149245985}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"hers"}}],"created":1798904659,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":43,"predicted_ms":2685.262,"predicted_per_token_ms":63.93480952380953,"predicted_per_second":15.640931871824796}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798904659,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":44,"predicted_ms":2748.158,"predicted_per_token_ms":63.91065116279069,"predicted_per_second":15.646844177081523}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dri"}}],"created":1798904659,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":45,"predicted_ms":2818.098,"predicted_per_token_ms":64.04768181818181,"predicted_per_second":15.613367597578225}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ps"}}],"created":1798904659,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":46,"predicted_ms":2880.96,"predicted_per_token_ms":64.02133333333333,"predicted_per_second":15.619793402199267}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798904659,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":47,"predicted_ms":2943.969,"predicted_per_token_ms":63.99932608695652,"predicted_per_second":15.625164531284126}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798904659,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":48,"predicted_ms":3006.295,"predicted_per_token_ms":63.96372340425532,"predicted_per_second":15.633861613713892}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dri"}}],"created":1798904659,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":49,"predicted_ms":3071.876,"predicted_per_token_ms":63.99741666666667,"predicted_per_second":15.625630722073417}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ers"}}],"created":1798904659,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":50,"predicted_ms":3136.623,"predicted_per_token_ms":64.01271428571428,"predicted_per_second":15.621896542874296}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fill"}}],"created":1798904659,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":51,"predicted_ms":3199.168,"predicted_per_token_ms":63.983360000000005,"predicted_per_second":15.629063556524697}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798904659,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":52,"predicted_ms":3261.656,"predicted_per_token_ms":63.95403921568627,"predicted_per_second":15.636228958541306}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" space"}}],"created":1798904659,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":53,"predicted_ms":3330.607,"predicted_per_token_ms":64.05013461538462,"predicted_per_second":15.612769684324808}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798904659,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":54,"predicted_ms":3393.736,"predicted_per_token_ms":64.03275471698113,"predicted_per_second":15.617007333510916}}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798904659,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798904659,"id":"chatcmpl-Zsu0gL3jsryNvWxTYc4Ss1hdtkb5jrBB","model":"SmolLM2-1.7B-Instruct-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":55,"prompt_tokens":562,"total_tokens":617,"prompt_tokens_details":{"cached_tokens":523}},"timings":{"cache_n":523,"prompt_n":39,"prompt_ms":832.916,"prompt_per_token_ms":21.356820512820516,"prompt_per_second":46.82344918335102,"predicted_n":55,"predicted_ms":3455.429,"predicted_per_token_ms":63.98942592592593,"predicted_per_second":15.627581987649}}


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
