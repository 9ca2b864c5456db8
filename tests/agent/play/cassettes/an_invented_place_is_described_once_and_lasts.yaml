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
      Laundromat.\nPlayer: I go to the laundromat\nResult: they arrive. Describe the
      place."},{"role":"assistant","content":"You go to the laundromat."}],"id_slot":1,"temperature":0.45,"stop":["\n"],"timings_per_token":true,"dry_multiplier":0.8,"dry_allowed_length":3,"dry_penalty_last_n":256,"grammar":"root
      ::= sentence sentence\nsentence ::= \" \" (\"The\" | \"A\" | \"It\") [A-Za-z,''
      -]+ \".\"\n","logit_bias":[[" you",false],[" sign",false],[" note",false],["
      reads",false],[" mud",false],[" corridor",false],[" trolley",false],[" floorboard",false],["
      fog",false]],"stream":true,"stream_options":{"include_usage":true},"reasoning_effort":"none","chat_template_kwargs":{"enable_thinking":false},"max_tokens":56}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798910956,"id":"chatcmpl-AKPE9gb4GIVBVRcWjLDUQjqpY6cwf2ES","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" The"}}],"created":1798910956,"id":"chatcmpl-AKPE9gb4GIVBVRcWjLDUQjqpY6cwf2ES","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":501,"prompt_n":43,"prompt_ms":1351.035,"prompt_per_token_ms":31.419418604651163,"prompt_per_second":31.82745080623374,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" machines"}}],"created":1798910956,"id":"chatcmpl-AKPE9gb4GIVBVRcWjLDUQjqpY6cwf2ES","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":501,"prompt_n":43,"prompt_ms":1351.035,"prompt_per_token_ms":31.419418604651163,"prompt_per_second":31.82745080623374,"predicted_n":2,"predicted_ms":78.13,"predicted_per_token_ms":78.13,"predicted_per_second":12.799180852425446}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hum"}}],"created":1798910956,"id":"chatcmpl-AKPE9gb4GIVBVRcWjLDUQjqpY6cwf2ES","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":501,"prompt_n":43,"prompt_ms":1351.035,"prompt_per_token_ms":31.419418604651163,"prompt_per_second":31.82745080623374,"predicted_n":3,"predicted_ms":155.897,"predicted_per_token_ms":77.9485,"predicted_per_second":12.828983238933398}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" softly"}}],"created":1798910956,"id":"chatcmpl-AKPE9gb4GIVBVRcWjLDUQjqpY6cwf2ES","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":501,"prompt_n":43,"prompt_ms":1351.035,"prompt_per_token_ms":31.419418604651163,"prompt_per_second":31.82745080623374,"predicted_n":4,"predicted_ms":235.055,"predicted_per_token_ms":78.35166666666667,"predicted_per_second":12.762970368637127}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798910956,"id":"chatcmpl-AKPE9gb4GIVBVRcWjLDUQjqpY6cwf2ES","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":501,"prompt_n":43,"prompt_ms":1351.035,"prompt_per_token_ms":31.419418604651163,"prompt_per_second":31.82745080623374,"predicted_n":5,"predicted_ms":314.831,"predicted_per_token_ms":78.70775,"predicted_per_second":12.705229154689341}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" steam"}}],"created":1798910956,"id":"chatcmpl-AKPE9gb4GIVBVRcWjLDUQjqpY6cwf2ES","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":501,"prompt_n":43,"prompt_ms":1351.035,"prompt_per_token_ms":31.419418604651163,"prompt_per_second":31.82745080623374,"predicted_n":6,"predicted_ms":395.93,"predicted_per_token_ms":79.186,"predicted_per_second":12.628494935973531}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" rising"}}],"created":1798910956,"id":"chatcmpl-AKPE9gb4GIVBVRcWjLDUQjqpY6cwf2ES","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":501,"prompt_n":43,"prompt_ms":1351.035,"prompt_per_token_ms":31.419418604651163,"prompt_per_second":31.82745080623374,"predicted_n":7,"predicted_ms":477.314,"predicted_per_token_ms":79.55233333333334,"predicted_per_second":12.570341536179537}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" from"}}],"created":1798910956,"id":"chatcmpl-AKPE9gb4GIVBVRcWjLDUQjqpY6cwf2ES","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":501,"prompt_n":43,"prompt_ms":1351.035,"prompt_per_token_ms":31.419418604651163,"prompt_per_second":31.82745080623374,"predicted_n":8,"predicted_ms":565.069,"predicted_per_token_ms":80.72414285714285,"predicted_per_second":12.387867676336873}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798910956,"id":"chatcmpl-AKPE9gb4GIVBVRcWjLDUQjqpY6cwf2ES","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":501,"prompt_n":43,"prompt_ms":1351.035,"prompt_per_token_ms":31.419418604651163,"prompt_per_second":31.82745080623374,"predicted_n":9,"predicted_ms":645.136,"predicted_per_token_ms":80.642,"predicted_per_second":12.400486099055083}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" last"}}],"created":1798910957,"id":"chatcmpl-AKPE9gb4GIVBVRcWjLDUQjqpY6cwf2ES","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":501,"prompt_n":43,"prompt_ms":1351.035,"prompt_per_token_ms":31.419418604651163,"prompt_per_second":31.82745080623374,"predicted_n":10,"predicted_ms":724.654,"predicted_per_token_ms":80.5171111111111,"predicted_per_second":12.419720307898666}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" load"}}],"created":1798910957,"id":"chatcmpl-AKPE9gb4GIVBVRcWjLDUQjqpY6cwf2ES","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":501,"prompt_n":43,"prompt_ms":1351.035,"prompt_per_token_ms":31.419418604651163,"prompt_per_second":31.82745080623374,"predicted_n":11,"predicted_ms":804.21,"predicted_per_token_ms":80.421,"predicted_per_second":12.434563111625073}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798910957,"id":"chatcmpl-AKPE9gb4GIVBVRcWjLDUQjqpY6cwf2ES","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":501,"prompt_n":43,"prompt_ms":1351.035,"prompt_per_token_ms":31.419418604651163,"prompt_per_second":31.82745080623374,"predicted_n":12,"predicted_ms":884.372,"predicted_per_token_ms":80.39745454545454,"predicted_per_second":12.438204737372962}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" The"}}],"created":1798910957,"id":"chatcmpl-AKPE9gb4GIVBVRcWjLDUQjqpY6cwf2ES","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":501,"prompt_n":43,"prompt_ms":1351.035,"prompt_per_token_ms":31.419418604651163,"prompt_per_second":31.82745080623374,"predicted_n":13,"predicted_ms":963.737,"predicted_per_token_ms":80.31141666666666,"predicted_per_second":12.451529826083256}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" air"}}],"created":1798910957,"id":"chatcmpl-AKPE9gb4GIVBVRcWjLDUQjqpY6cwf2ES","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":501,"prompt_n":43,"prompt_ms":1351.035,"prompt_per_token_ms":31.419418604651163,"prompt_per_second":31.82745080623374,"predicted_n":14,"predicted_ms":1053.227,"predicted_per_token_ms":81.01746153846155,"predicted_per_second":12.343018171771137}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798910957,"id":"chatcmpl-AKPE9gb4GIVBVRcWjLDUQjqpY6cwf2ES","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":501,"prompt_n":43,"prompt_ms":1351.035,"prompt_per_token_ms":31.419418604651163,"prompt_per_second":31.82745080623374,"predicted_n":15,"predicted_ms":1133.686,"predicted_per_token_ms":80.97757142857142,"predicted_per_second":12.34909842760694}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thick"}}],"created":1798910957,"id":"chatcmpl-AKPE9gb4GIVBVRcWjLDUQjqpY6cwf2ES","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":501,"prompt_n":43,"prompt_ms":1351.035,"prompt_per_token_ms":31.419418604651163,"prompt_per_second":31.82745080623374,"predicted_n":16,"predicted_ms":1213.503,"predicted_per_token_ms":80.9002,"predicted_per_second":12.360908872907608}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798910957,"id":"chatcmpl-AKPE9gb4GIVBVRcWjLDUQjqpY6cwf2ES","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":501,"prompt_n":43,"prompt_ms":1351.035,"prompt_per_token_ms":31.419418604651163,"prompt_per_second":31.82745080623374,"predicted_n":17,"predicted_ms":1293.237,"predicted_per_token_ms":80.8273125,"predicted_per_second":12.372055547436393}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798910957,"id":"chatcmpl-AKPE9gb4GIVBVRcWjLDUQjqpY6cwf2ES","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":501,"prompt_n":43,"prompt_ms":1351.035,"prompt_per_token_ms":31.419418604651163,"prompt_per_second":31.82745080623374,"predicted_n":18,"predicted_ms":1372.435,"predicted_per_token_ms":80.7314705882353,"predicted_per_second":12.386743270173087}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" smell"}}],"created":1798910957,"id":"chatcmpl-AKPE9gb4GIVBVRcWjLDUQjqpY6cwf2ES","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":501,"prompt_n":43,"prompt_ms":1351.035,"prompt_per_token_ms":31.419418604651163,"prompt_per_second":31.82745080623374,"predicted_n":19,"predicted_ms":1453.523,"predicted_per_token_ms":80.75127777777777,"predicted_per_second":12.383704970612781}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798910957,"id":"chatcmpl-AKPE9gb4GIVBVRcWjLDUQjqpY6cwf2ES","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":501,"prompt_n":43,"prompt_ms":1351.035,"prompt_per_token_ms":31.419418604651163,"prompt_per_second":31.82745080623374,"predicted_n":20,"predicted_ms":1543.091,"predicted_per_token_ms":81.21531578947368,"predicted_per_second":12.312948491048163}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" detergent"}}],"created":1798910957,"id":"chatcmpl-AKPE9gb4GIVBVRcWjLDUQjqpY6cwf2ES","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":501,"prompt_n":43,"prompt_ms":1351.035,"prompt_per_token_ms":31.419418604651163,"prompt_per_second":31.82745080623374,"predicted_n":21,"predicted_ms":1623.295,"predicted_per_token_ms":81.16475,"predicted_per_second":12.320619480747492}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798910958,"id":"chatcmpl-AKPE9gb4GIVBVRcWjLDUQjqpY6cwf2ES","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":501,"prompt_n":43,"prompt_ms":1351.035,"prompt_per_token_ms":31.419418604651163,"prompt_per_second":31.82745080623374,"predicted_n":22,"predicted_ms":1703.191,"predicted_per_token_ms":81.10433333333333,"predicted_per_second":12.329797421428365}}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798910958,"id":"chatcmpl-AKPE9gb4GIVBVRcWjLDUQjqpY6cwf2ES","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798910958,"id":"chatcmpl-AKPE9gb4GIVBVRcWjLDUQjqpY6cwf2ES","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":23,"prompt_tokens":544,"total_tokens":567,"prompt_tokens_details":{"cached_tokens":501}},"timings":{"cache_n":501,"prompt_n":43,"prompt_ms":1351.035,"prompt_per_token_ms":31.419418604651163,"prompt_per_second":31.82745080623374,"predicted_n":23,"predicted_ms":1792.281,"predicted_per_token_ms":81.46731818181819,"predicted_per_second":12.27486091745658}}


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
