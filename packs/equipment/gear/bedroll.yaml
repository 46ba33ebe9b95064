name: Bedroll
type: gear
icon: sleeping-bag green
description: >-
  Wool and oilcloth that smell of a hundred campfires. It makes the ground nearly forgivable.
