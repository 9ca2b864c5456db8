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
      Dunphy, photo booth clerk; Deputy Teague, county deputy.\nPlayer: Wrench the
      booth door open\nResult: show only the effort."},{"role":"assistant","content":"You
      wrench the booth door open,"}],"id_slot":1,"temperature":0.45,"stop":["\n"],"timings_per_token":true,"dry_multiplier":0.8,"dry_allowed_length":3,"dry_penalty_last_n":256,"grammar":"root
      ::= \" \" (\"the\" | \"your\" | \"his\" | \"her\") \" \" [a-z'' -]+ \".\"","logit_bias":[["
      a",false],[" an",false],[" and",false],[" as",false],[" but",false],[" when",false],["
      while",false],[" you",false],[" that",false],[" is",false],[" are",false],["
      open",false],[" free",false],[" mud",false],[" corridor",false],[" trolley",false],["
      floorboard",false],[" fog",false]],"stream":true,"stream_options":{"include_usage":true},"reasoning_effort":"none","chat_template_kwargs":{"enable_thinking":false},"max_tokens":56}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798910948,"id":"chatcmpl-GvuWBF3Jq3yOu4RWsk4oCVjeAAz5Z2Jd","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798910948,"id":"chatcmpl-GvuWBF3Jq3yOu4RWsk4oCVjeAAz5Z2Jd","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":627,"prompt_n":30,"prompt_ms":1002.944,"prompt_per_token_ms":33.431466666666665,"prompt_per_second":29.911939250845514,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hinges"}}],"created":1798910948,"id":"chatcmpl-GvuWBF3Jq3yOu4RWsk4oCVjeAAz5Z2Jd","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":627,"prompt_n":30,"prompt_ms":1002.944,"prompt_per_token_ms":33.431466666666665,"prompt_per_second":29.911939250845514,"predicted_n":2,"predicted_ms":80.45,"predicted_per_token_ms":80.45,"predicted_per_second":12.430080795525171}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" c"}}],"created":1798910948,"id":"chatcmpl-GvuWBF3Jq3yOu4RWsk4oCVjeAAz5Z2Jd","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":627,"prompt_n":30,"prompt_ms":1002.944,"prompt_per_token_ms":33.431466666666665,"prompt_per_second":29.911939250845514,"predicted_n":3,"predicted_ms":159.99,"predicted_per_token_ms":79.995,"predicted_per_second":12.500781298831177}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"reak"}}],"created":1798910948,"id":"chatcmpl-GvuWBF3Jq3yOu4RWsk4oCVjeAAz5Z2Jd","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":627,"prompt_n":30,"prompt_ms":1002.944,"prompt_per_token_ms":33.431466666666665,"prompt_per_second":29.911939250845514,"predicted_n":4,"predicted_ms":239.992,"predicted_per_token_ms":79.99733333333333,"predicted_per_second":12.50041668055602}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ing"}}],"created":1798910948,"id":"chatcmpl-GvuWBF3Jq3yOu4RWsk4oCVjeAAz5Z2Jd","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":627,"prompt_n":30,"prompt_ms":1002.944,"prompt_per_token_ms":33.431466666666665,"prompt_per_second":29.911939250845514,"predicted_n":5,"predicted_ms":327.754,"predicted_per_token_ms":81.9385,"predicted_per_second":12.204275157587702}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798910948,"id":"chatcmpl-GvuWBF3Jq3yOu4RWsk4oCVjeAAz5Z2Jd","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":627,"prompt_n":30,"prompt_ms":1002.944,"prompt_per_token_ms":33.431466666666665,"prompt_per_second":29.911939250845514,"predicted_n":6,"predicted_ms":535.304,"predicted_per_token_ms":107.0608,"predicted_per_second":9.34048690090117}}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798910948,"id":"chatcmpl-GvuWBF3Jq3yOu4RWsk4oCVjeAAz5Z2Jd","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798910948,"id":"chatcmpl-GvuWBF3Jq3yOu4RWsk4oCVjeAAz5Z2Jd","model":"SmolLM3-3B-Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":657,"total_tokens":664,"prompt_tokens_details":{"cached_tokens":627}},"timings":{"cache_n":627,"prompt_n":30,"prompt_ms":1002.944,"prompt_per_token_ms":33.431466666666665,"prompt_per_second":29.911939250845514,"predicted_n":7,"predicted_ms":635.506,"predicted_per_token_ms":105.91766666666666,"predicted_per_second":9.441295597523863}}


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
