# A model-written player's script for the RADS starter mission, used for tuning. Commands keep it in its scenes.
game: rads
seed: 11
lines:
  - I look at the booth
  - I yank the door off its hinges
  - Are you hurt?
  - What did you see?
  - I give her my coat
  - I look at the sky
  - Deputy, how long have you been on the force?
  - I light a cigarette
  - I climb the lamp post to get a better view
  - I search the parking lot for tracks
  - I pick up the flashlight
  - I promise Carla that I will come back for her
  - I go to the all-night diner
  - I order a coffee
  - I ask the waitress if she saw anything strange
  - Do you get many truckers in here?
  - I steal the tips jar while she isn't looking
  - I sit in a booth and think
  - /cut lab
  - I sniff the air
  - I grab the cards out of the fire
  - Do you like your job, Dolores?
  - I jump over the counter
  - I listen at the tank room door
  - I try to lift one of the drums
  - I kick the machine
  - I hide behind the drums
  - I shoot the padlock
  - I wash my hands
  - I tell her she has nice shoes
