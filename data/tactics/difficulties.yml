# How well the hero's controller plays. docs/tactics-hero.md explains each key.
tactics:
  difficulties:
    easy: &easy
      eat-below-percent: 40
      hard-fight-rounds: 4
      patience-rounds: 4
    normal: &normal
      <<: *easy
      heeds-marks: true
      keeps-distance: true
    hard: &hard
      <<: *normal
      patience-rounds: 8
      horizon-rounds: 1
      foresight-percent: 70
      later-peril-percent: 15
      blows: 1
      places: 4
      finalists: 1
      # In hundredths of a point of the hero's health.
      item-worth: 400
      wear-worth: 10
      ally-worth: 300
      round-worth: 40
      life-worth: 10000
      food-percent: 90
      boss-thrift-percent: 50
      exposure-percent: 30
    expert:
      <<: *hard
      horizon-rounds: 3
      plans-items: true
      blows: 6
      places: 24
      finalists: 5
