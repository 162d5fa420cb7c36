"""A short book in which every command can be given and every event can happen."""

EVERYTHING = """
    @rules aim cover adrenaline
    @enemy 1 "Sentry" attack=0 defence=5 boxes=2 gun=heavy-pistol
    @enemy 2 "Thug" attack=0 defence=5 boxes=2 gun=heavy-pistol weapon=knife
    @enemy 3 "Last" attack=9 defence=5 boxes=1
    # 1
    @damage 3
    @give head-gear
    @shop backpack grenade injection bandages
    * On -> 2
    * Dive -> 8
    # 2
    @test 7 win=3 lose=3
    # 3
    @fight 1 1 win=4
    # 4
    @fight 2 mode=melee win=5 interrogate=5
    # 5
    @fight 2 win=6 escape=6 flees=6
    # 6
    @heal 5
    @damage 4
    @fight 3 win=7
    # 7
    @end win
    # 8
    @dive security=0 win=2 lose=2
"""
