format: 1
name: Region draft
about: The players pick the regions of the playing zone in turn, once they have seen the plant market.
facts:
  single_source: An option of boardgamers/powergrid. The rulebooks let the players choose, without saying how.
  our_reading: >
    The picks must still be able to make a valid zone. Where no region with a link is left, as on an island, any
    other will do. The Trust and default starting cities come after the draft.

disable: [playing-zone]

rules:
  region-draft:
    says: >
      In player order, round and round, each player picks a region until the zone is complete. Each pick after the
      first needs a link to an earlier one. If the zone takes every region, there is no draft.
    rule: |
      var drafted: list of region = []
      value still_possible: list of region = [next for next in regions - drafted if fits_a_zone(drafted + [next])]
      value linked: list of region = [next for next in still_possible if any(old in next.bordering for old in drafted)]
      value draftable: list of region = linked if count(linked) > 0 else still_possible
      on stock_markets when count(regions) > regions_in_play:
          for turn in numbers(0, regions_in_play - 1):
              ask nth(order, turn % count(order) + 1) "Pick a region for the playing zone." for region in draftable:
                  drafted = drafted + [region]
                  if count(drafted) == regions_in_play:
                      play_on(drafted)
                      drafted = []
