name: Cooking Pot
type: gear
icon: cooking-pot steel
description: >-
  Black iron with a wire handle. It boils water, stews whatever you caught, and has been worn as a hat in emergencies.
