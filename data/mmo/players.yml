# The controllers that stand in for players in `fray fight` and `fray sim`, by a fighter's `bot`.
mmo:
  players:
    # hesitation-ticks: the most that it dawdles after a swing is ready, or before an ability.
    # abilities: those that it uses. With Dash and Heavy Strike it times one for the other.
    easy: {hesitation-ticks: 12, abilities: [heavy_strike]}
    normal: {hesitation-ticks: 5, abilities: &all [heavy_strike, dash, guard]}
    hard: {hesitation-ticks: 2, abilities: *all}
    expert: {hesitation-ticks: 0, abilities: *all}
    plain: {hesitation-ticks: 5, abilities: []} # normal with no abilities, to weigh them by
