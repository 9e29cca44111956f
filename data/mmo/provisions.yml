# The food that the realm's mobs drop, beside what the real-time rules already have.
mmo:
  items:
    bread: {<<: &food {kind: food, stack-size: 64, use-ticks: 32}, food: 5, saturation: 6}
    cooked_porkchop: {<<: *food, food: 8, saturation: 12.8}
    cooked_mutton: {<<: *food, food: 6, saturation: 9.6}
    cooked_chicken: {<<: *food, food: 6, saturation: 7.2}
    cooked_rabbit: {<<: *food, food: 5, saturation: 6}
    cooked_salmon: {<<: *food, food: 6, saturation: 9.6}
