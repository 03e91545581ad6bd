# How rules read in plain English, apart from the catalogue's entries, which declare their own phrases.
# engine/gridrules/sentences/phrases.py explains the notation. Of two phrases that fit a text, the earlier is used.

# What players often mean, and a rule says in more words.
idioms:
  fewest cities:
    code: last(order with least count(player.cities))
    words: the player with the fewest cities
    type: player or none
    note: A tie goes to the last in player order.
  most cities:
    code: first(order with most count(player.cities))
    words: the player with the most cities
    type: player or none
    note: A tie goes to the first in player order.
  least money:
    code: last(order with least player.money)
    words: the player with the least money
    type: player or none
    note: A tie goes to the last in player order.
    also: poorest
  most money:
    code: first(order with most player.money)
    words: the player with the most money
    type: player or none
    note: A tie goes to the first in player order.
    also: richest
  first in order: {code: first(order), words: the first player in player order, type: player or none, also: leader}
  last in order: {code: last(order), words: the last player in player order, type: player or none, also: behind}
  all with fewest cities:
    {code: players with least count(player.cities), words: the players with the fewest cities, type: list of player, also: tie}
  all with most cities:
    {code: players with most count(player.cities), words: the players with the most cities, type: list of player, also: tie}
  all with least money:
    {code: players with least player.money, words: the players with the least money, type: list of player, also: poorest tie}
  all with most money:
    {code: players with most player.money, words: the players with the most money, type: list of player, also: richest tie}
  other players:
    code: "players - [{player}]"
    words: the players other than {player}
    type: list of player
    blanks: {player: &left_out {type: player or none, in_list: true}}
    also: rivals opponents else
  others in city:
    code: "{city}.owners - [{player}]"
    words: the players in {city} other than {player}
    type: list of player
    blanks: {city: city, player: *left_out}
    also: rivals house already there
  city count:
    code: count({player}.cities)
    words: the number of cities of {player}
    type: number
    blanks: {player: player}
    also: houses has have
  plant count:
    {code: "count({player}.plants)", words: "the number of plants of {player}", type: number, blanks: {player: player}, also: has have}
  house count:
    {code: "count({city}.owners)", words: "the number of houses in {city}", type: number, blanks: {city: city}}
  player count: {code: count(players), words: the number of players, type: number}
  region count:
    code: count(distinct(city.region for city in {player}.cities))
    words: the number of regions in which {player} has houses
    type: number
    blanks: {player: player}
  fuels held:
    code: "[fuel for fuel in fuels if held({player}, fuel) > 0]"
    words: the fuels that {player} holds
    type: list of fuel
    blanks: {player: player}
    also: tokens own
  out of fuel:
    code: held({player}, {fuel}) == 0
    words: "{player} has no tokens of {fuel}"
    type: bool
    blanks: {player: player, fuel: fuel}
    also: none without out
  look at the top card:
    role: effect
    code: tell({player}, "The top card is {top of deck}")
    words: "{player} looks at the top card of the deck"
    blanks: {player: player or none}
    also: peek see secret next
  half: {code: "{amount} / 2", words: "half of {amount}", type: number, blanks: {amount: number}}
  twice: {code: "2 * {amount}", words: "twice {amount}", type: number, blanks: {amount: number}, also: double}

# The grammar.
forms:
  when:
    role: sentence
    code: on {events}{? when {tests}}:{then}
    words: when {events}{?, if {tests}}, {then}
    label: When something happens, …
    doc: Pay, charge, give, ask or announce something.
    also: pays gets receives gives loses money elektro fuel everyone everybody another player transfer
    blanks: {events: events, tests: tests, then: effects}
  forbid:
    role: sentence
    code: forbid {moves}{? when {tests}}
    words: a player may not {moves}{? when {tests}}
    label: Forbid a move …
    doc: Always, or only in some cases.
    blanks: {moves: moves, tests: tests}
    also: nobody cannot ban
  action:
    role: sentence
    code: "{?forbid {name} when player.money < {price}\n}{?forbid {name} when {unless}\n}on {name}:{?\n    charge(player, {price})}{then}"
    words: "while {during}, a player may take the action “{name}”{?, {limit}}{?, for a price of {price}}{?, choosing {choices}}{?, but not if {unless}}: {then}"
    label: A new action for players …
    doc: Something that a player may choose to do on their turn, such as paying for a favour once a game.
    locals: {player: player}
    blanks:
      name: {kind: name, prompt: its name}
      during: {kind: word, choices: phases, joiner: or, prompt: a phase}
      limit: {kind: word, choices: limits, prompt: how often}
      choices: choices
      price: {type: number, prompt: a price}
      unless: {kind: tests, prompt: a case in which it is forbidden}
      then: effects
    also: once a game round may option buy
  choice:
    role: choice
    code: "{items}"
    words: one of {items}
    blanks: {items: list of T, item: item}
    lasts: true
  keep count:
    role: sentence
    declares: variable
    code: "{?{secretly} }var {?{owner}.}{name}: number = {start}{? reset each {period}}"
    words: keep a count called “{name}”{? for each {owner}}, starting at {start}{?, afresh each {period}}{?, {secretly}}
    label: Remember a number …
    doc: Keep a count, for the game or for each player. Other sentences can add to it and test it.
    type: number
    blanks: &remembered
      name: {kind: name, prompt: its name}
      owner: {kind: word, choices: things, prompt: one for each player or thing}
      period: {kind: word, choices: resets, prompt: start afresh}
      secretly: {kind: word, choices: {hidden: in secret}, prompt: secret}
      start: {type: number, constant: true, default: "0"}
    also: var variable count counter track limit
  keep mark:
    role: sentence
    declares: variable
    code: "{?{secretly} }var {?{owner}.}{name}: bool = false{? reset each {period}}"
    words: keep a mark called “{name}”{? for each {owner}}{?, cleared each {period}}{?, {secretly}}
    label: Remember a yes or no …
    doc: Keep a mark, for the game or for each player. Other sentences can set it and test it.
    type: bool
    blanks: *remembered
    also: var variable flag whether once
  keep thing:
    role: sentence
    declares: variable
    code: "{?{secretly} }var {?{owner}.}{name}: {kind} or none = none{? reset each {period}}"
    words: remember one {kind} as the “{name}”{? for each {owner}}{?, forgotten each {period}}{?, {secretly}}
    label: Remember a player, a city or another thing …
    doc: Other sentences can set it and use it.
    type: T or none
    blanks: {<<: *remembered, kind: {kind: word, choices: things, prompt: what kind of thing, sets_type: true}}
    also: var variable
  keep anything:
    role: sentence
    declares: variable
    code: "{?{secretly} }var {?{owner}.}{name}: {type} = {first}{? reset each {period}}"
    words: remember {type} as “{name}”{? for each {owner}}, starting as {first}{?, afresh each {period}}{?, {secretly}}
    type: anything
    blanks: {<<: *remembered, type: type, first: {type: anything, constant: true}}
    offered: false
  define truth:
    role: sentence
    declares: value
    code: "value {name}{?({parameters})}: bool = true"
    words: “{name}”{? for {parameters}} holds unless another rule says otherwise
    type: bool
    blanks: {name: {kind: name, prompt: its name}, parameters: parameters}
    offered: false
  define test:
    role: sentence
    declares: value
    code: "{?{shown} }value {name}{?({parameters})}: bool = {tests}"
    words: “{name}”{? for {parameters}} holds when {tests}{?, {shown}}
    type: bool
    blanks: &defined
      name: {kind: name, prompt: its name}
      shown: {kind: word, choices: {shown: and is on show}, prompt: on show}
      parameters: parameters
      tests: tests
      type: type
      result: anything
      then: effects
    offered: false
  define value:
    role: sentence
    declares: value
    code: "{?{shown} }value {name}{?({parameters})}: {type} = {result}"
    words: “{name}”{? for {parameters}} stands for {result}{?, {shown}}
    type: anything
    blanks: *defined
    offered: false
  define procedure:
    role: sentence
    declares: procedure
    code: procedure {name}({parameters}):{then}
    words: to “{name}”{? with {parameters}}, {then}
    blanks: *defined
    offered: false
  define event:
    role: sentence
    declares: event
    code: event {name}({parameters})
    words: rules can set off the event “{name}”{?, with {parameters}}
    blanks: *defined
    offered: false
  parameter:
    role: parameter
    code: "{name}: {type}"
    words: "{type} called “{name}”"
    blanks: {type: type, name: {kind: name, local: true}}
    lasts: true
  rank:
    role: sentence
    code: rank {label} by {direction} {score}
    words: at the end, players who are still level are ranked by {label}, which is {score}, {direction}
    label: Break a tie at the end …
    doc: It counts after the rankings that you inherit.
    locals: {player: player}
    blanks:
      label: {kind: text, plain: true}
      score: number
      direction: &direction {kind: word, choices: {most: highest first, least: lowest first}, prompt: which way}
    also: winner wins

  if:
    role: effect
    code: if {tests}:{then}{?else:{otherwise}}
    words: if {tests}, {then}{?; otherwise {otherwise}}
    label: if …, then …
    blanks: {otherwise: {kind: effects, prompt: otherwise}, tests: tests, then: effects}
    also: only when condition
  for the first:
    role: effect
    code: for {item} in take({items}, 1):{then}
    words: for the first of {items}, if there is one, {then}
    blanks: {items: list of T, item: item, then: effects}
    offered: false
  for one:
    role: effect
    code: for {item} in [{thing}]:{then}
    words: for {thing}, if there is one, {then}
    blanks: {thing: T or none, item: item, then: effects}
    offered: false
  for:
    role: effect
    code: for {item} in {items}:{then}
    words: for each of {items}, {then}
    label: for each player, city, plant or fuel …
    blanks: {items: list of T, item: item, then: effects}
    also: every everybody everyone all pays gets receives loses
  once:
    role: effect
    code: once each {period}{? for {thing}}:{then}
    words: only once a {period}{? for {thing}}, {then}
    label: only once a game, or once a round …
    doc: Happens the first time, and not again.
    blanks:
      period: {kind: word, choices: periods, prompt: game or round}
      thing: {type: T, thing: true, prompt: separately for a player}
      then: effects
    also: first time
  ask:
    role: effect
    code: ask {player}{? {secretly}}{? {question}}:{then}{?else:{otherwise}}
    words: "{player} is asked{? {question}}{? {secretly}}, and on a yes, {then}{?; on a no, {otherwise}}"
    label: ask a player a yes-or-no question …
    blanks: &asked
      player: player or none
      secretly: {kind: word, choices: {hidden: in secret}, prompt: in secret, later: true}
      question: {kind: text, prompt: the question's words}
      items: list of T
      otherwise: {kind: effects, prompt: otherwise}
      item: item
      then: effects
    also: may optional offer
  choose:
    role: effect
    code: ask {player}{? {secretly}}{? {question}} for {item} in {items}:{then}
    words: "{player} chooses one of {items}{?, asked {question}}{? {secretly}}, and {then}"
    label: a player must choose a fuel, city, plant or number …
    blanks: *asked
    also: ask question picks
  may choose:
    role: effect
    code: ask {player}{? {secretly}}{? {question}} for optional {item} in {items}:{then}{?else:{otherwise}}
    words: "{player} may choose one of {items}{?, asked {question}}{? {secretly}}, and if they do, {then}{?; if not, {otherwise}}"
    label: a player may choose a fuel, city, plant or number …
    blanks: *asked
    also: ask question picks
  may choose or none:
    role: effect
    code: ask {player}{? {secretly}}{? {question}} for optional {item} in {items}:{then}else or none:{otherwise}
    words: "{player} may choose one of {items}{?, asked {question}}{? {secretly}}, and if they do, {then}; if they do not or cannot, {otherwise}"
    blanks: *asked
    offered: false
  choose or none:
    role: effect
    code: ask {player}{? {secretly}}{? {question}} for {item} in {items}:{then}else or none:{otherwise}
    words: "{player} chooses one of {items}{?, asked {question}}{? {secretly}}, and {then}; if there is none, {otherwise}"
    blanks: *asked
    offered: false
  ask or none:
    role: effect
    code: ask {player}{? {secretly}}{? {question}}:{then}else or none:{otherwise}
    words: "{player} is asked{? {question}}{? {secretly}}, and on a yes, {then}; on a no, {otherwise}"
    blanks: *asked
    offered: false
  pick:
    role: effect
    code: pick {item} in {items}:{then}
    words: one of {items} is picked at random, and {then}
    label: pick a player, city, plant or fuel at random …
    blanks: {items: list of T, item: item, then: effects}
    also: chance die dice roll lot
  add:
    role: effect
    code: "{target} = {target} + {amount}"
    words: "{target} goes up by {amount}"
    blanks: &counted {target: {type: number, settable: true, prompt: a count}, amount: number}
    also: add increase count
  subtract:
    role: effect
    code: "{target} = {target} - {amount}"
    words: "{target} goes down by {amount}"
    blanks: *counted
    also: subtract decrease count
  set:
    role: effect
    code: "{target} = {value}"
    words: "{target} becomes {value}"
    blanks: {target: {type: anything, settable: true, prompt: something remembered}, value: anything}
    also: set remember
  let:
    role: effect
    code: let {name} = {value}
    words: “{name}” stands for {value}
    label: give a name to something, for the lines below …
    blanks: {value: anything, name: {kind: name, local: true, settable: true, prompt: a name}}
    lasts: true
    rare: true
  while:
    role: effect
    code: while {tests}:{then}
    words: for as long as {tests}, {then}
    blanks: {tests: tests, then: effects}
    rare: true
    also: repeat
  stop: {role: effect, code: stop, words: nothing more is done, rare: true, also: stop}

  exists:
    code: "{thing} != none"
    words: "{thing} exists"
    type: bool
    blanks: &absent {thing: {type: anything or none, prompt: something that may be missing}}
    rare: true
  is missing: {code: "{thing} == none", words: "{thing} does not exist", type: bool, blanks: *absent, rare: true}
  compare:
    code: "{left} {compared} {right}"
    words: "{left} {compared} {right}"
    label: compare two numbers …
    type: bool
    blanks:
      left: number
      compared:
        kind: word
        prompt: is how much
        choices: {">=": is at least, "<=": is at most, ">": is more than, "<": is less than, "==": is, "!=": is not}
      right: number
  same:
    code: "{left} {compared} {right}"
    words: "{left} {compared} {right}"
    label: compare two things …
    type: bool
    blanks:
      left: anything or none
      compared: {kind: word, prompt: is or is not, choices: {"==": is, "!=": is not}}
      right: anything or none
    rare: true
  among:
    code: "{item} {among} {items}"
    words: "{item} {among} {items}"
    label: something is among several …
    type: bool
    blanks:
      item: T or none
      among: {kind: word, prompt: is or is not, choices: {in: is among, not in: is not among}}
      items: list of T
  or:
    code: "{one} or {other}"
    words: "{one} or {other}"
    label: either … or …
    type: bool
    blanks: {one: {type: bool or none, proves: is missing}, other: bool or none}
  and:
    code: "{one} and {other}"
    words: both {one} and {other}
    type: bool
    blanks: {one: {type: bool or none, proves: exists}, other: bool or none}
    rare: true
  any:
    code: any({tests} for {item} in {items})
    words: for {at least one|none} of {items}, {tests}
    type: bool
    blanks: &walked {items: list of T, item: item, tests: tests}
    also: any some
  all: {code: "all({tests} for {item} in {items})", words: "{for|not for} every one of {items}, {tests}", type: bool, blanks: *walked, also: all}
  not: {code: "not {one}", words: "it is not so that {one}", type: bool, blanks: {one: bool or none}, rare: true}
  plus: {code: "{left} + {right}", words: "{left} plus {right}", type: number, blanks: &two {left: number, right: number}, also: add more}
  minus: {code: "{left} - {right}", words: "{left} minus {right}", type: number, blanks: *two, also: less subtract}
  times: {code: "{left} * {right}", words: "{left} times {right}", type: number, blanks: *two, also: each per multiply}
  divided: {code: "{left} / {right}", words: "{left} divided by {right}", type: number, blanks: *two, doc: It is rounded down.}
  remainder:
    {code: "{left} % {right}", words: "the remainder of {left} divided by {right}", type: number, blanks: *two, rare: true, also: even odd}
  negative: {code: "-{right}", words: "minus {right}", type: number, blanks: *two, rare: true, also: negative}
  count where:
    code: count({item} for {item} in {items} if {tests})
    words: the number of those among {items} where {tests}
    label: the number of plants, cities or players of some kind …
    type: number
    blanks: *walked
    also: how many count each
  total:
    code: sum({amount} for {item} in {items}{? if {tests}})
    words: the total of {amount} over {items}{? where {tests}}
    type: number
    blanks: {<<: *walked, amount: number}
    also: sum
  extremes:
    code: "{items} with {direction} {score}"
    words: those among {items} for which {score} is {direction}
    label: those with the most or the fewest of something …
    doc: All that tie are included.
    type: list of T
    blanks:
      items: {type: list of T, scored: true}
      score: number
      direction: {kind: word, choices: {most: highest, least: lowest}, prompt: highest or lowest}
  filter:
    code: "[{item} for {item} in {items}{? if {tests}}{? by {keys}}]"
    words: those among {items}{? where {tests}}{?, sorted by {keys}}
    label: only some of a list …
    type: list of T
    blanks: {<<: *walked, keys: keys}
    also: where which sorted
  gather:
    code: "[{result} for {item} in {items}{? if {tests}}{? by {keys}}]"
    words: "{result}, for each of {items}{? where {tests}}{?, sorted by {keys}}"
    type: list of T
    blanks: {items: list of U, item: {kind: item, type: U}, tests: tests, keys: keys, result: T or none}
    offered: false
  key: {role: key, code: "{direction} {score}", words: "{score}, {direction}", blanks: {score: number, direction: *direction}}
  nothing: {code: "[]", words: nothing, type: list of nothing, rare: true, also: empty nobody}
  list:
    code: "[{items}]"
    words: "{items}"
    label: several that you name …
    type: list of T
    blanks: {items: {kind: items, type: T or none}}
    also: list
  joined:
    {code: "{left} + {right}", words: "{left} together with {right}", type: list of T, blanks: &lists {left: list of T, right: list of T}}
  without: {code: "{left} - {right}", words: "{left} except {right}", type: list of T, blanks: *lists, also: without}
  either:
    code: "{then} if {tests} else {otherwise}"
    words: "{then} if {tests}, and otherwise {otherwise}"
    type: anything
    blanks: {otherwise: &passed {type: anything, passes_none: true}, tests: tests, then: *passed}
    rare: true
  otherwise:
    code: "{thing} otherwise {instead}"
    words: "{thing}, or failing that {instead}"
    type: anything
    blanks: {thing: anything or none, instead: *passed}
    offered: false
  "yes": {code: "true", words: "yes", type: bool, rare: true}
  "no": {code: "false", words: "no", type: bool, rare: true}
  none: {code: none, words: none, type: none or none, rare: true, also: nothing nobody}

# Phrases for what the built-in rulesets declare.
declared:
  start_money: the starting money
  market_size: the size of the plant market
  current_market_size: the number of plants on offer
  unused_plants: the plants left out of the game
  opening_plants: the plants that are sure to open the market
  top_plants: the plants that start on top of the deck
  step_2_cities: the number of cities that starts Step 2
  end_cities: the number of cities that ends the game
  payment: the payment{? for powering {cities} cities}
  opening_price: the opening price of {fuel}{? in {source}}
  refill: the refill of {fuel}{? in {source}}
  plugs_removed: the number of plug plants removed
  sockets_removed: the number of socket plants removed
  cards_removed: the number of plants removed
  main: the fuel market
  market: the plant market
  deck: the deck
  box: the box
  deck_top: the pile for the top of the deck
  shuffling: the shuffling pile
  step3: the Step 3 card
  draw_order: the first player order is drawn
  choose_zone: the playing zone is chosen
  gather_cards: the cards are gathered for the deal
  deal_market: the plant market is dealt
  reserve_top: the top of the deck is set aside
  thin_deck: plants are removed from the deck at set-up
  stack_deck: the deck is stacked
  stock_markets: the fuel markets are first stocked
  opening_moves: the opening moves of set-up are made
  determine_order: the player order phase starts
  auction_start: the auction phase starts
  auction_end: the auction phase ends
  resources_start: the fuel-buying phase starts
  resources_end: the fuel-buying phase ends
  build_start: the building phase starts
  end_check: the end of the game is checked, after building
  build_end: the building phase ends
  bureaucracy_start: the bureaucracy phase starts
  resupply: the fuel markets are refilled
  market_update: the plant market is updated at the end of a round
  draw_at_random: "{how_many} of {among}, drawn unseen, go to {pile}"
  removable: "{plant} {may|may not} be removed at set-up"
  sort_players: the players are put in order
  plant_sold: "{a|no} plant has been sold this round"
  discount: the discounted plant
  draw_plant: a plant is drawn for the market
  replace_lowest: the lowest plant in the market is replaced
  plant_to_bury: the plant to be put under the deck
  most_cities: the size of the largest network
  step_3_due: Step 3 {is|is not} due
  clear_step_3_card: the Step 3 card and the lowest plant leave the market
  card_drawn: a card is drawn for the market
  is_plug: "{plant} {has a|has no} plug on its back"
  plugs: the plug plants in the deck
  plug_on_top: the top card {has a|has no} plug on its back

# How a thing of each type is called, where its name alone will not do.
things: {pile: "the pile “{}”", source: "the {} market", player: "“{}”", plant: "the card “{}”", phase: "the {} phase"}
nouns: {source: fuel market, bool: yes or no}
plurals: {city: cities, bool: tests}

# What the parameters of events, moves and values stand for, where their names do not say.
parameters:
  origin: the city at the link's start
  destination: the city at the link's end
  cost: the printed cost
  slot: the price printed on the slot
  opening_step: the Step in which the slot opens
  powered: the number of cities powered
  still_possible: the number of cities that could still be powered

# While a player can take an action in a phase of each kind.
turns: {auction: it is their turn to offer a plant, buying: buying fuel, building: building, powering: running plants}

# The entries that are offered first.
common: [
  charge, pay, transfer_money,
  give_fuel, return_fuel, unstock, restock, place_house, remove_house, announce, end_game, replace_lowest,
  round, step, phase, money, number, region, has, burns, fuel_free, held, players, order, cities, plants, fuels, owners,
  numbers, round_start, round_end, house_built, plant_bought, fuel_bought, plant_scrapped, income_paid, turn_start,
  step_start, game_start, game_end, build, offer, bid, buy, run, slot_price, link_cost, fuel_price, income, minimum_bid,
  sale_price, plant_output, plant_limit, refill, start_money, end_cities,
]

# Other words under which one of the catalogue's entries is found, by its name.
also:
  transfer_money: gives another other rival opponent rent steals takes cash elektro

# Other words under which a phrase is found, for each word that it has.
synonyms:
  bank: money cash elektro
  holds: has have
  larger: minimum least never under below
  smaller: maximum most never over above
  receives: gets gains earns given free bonus prize reward
  pays: loses costs tax fee fine charge
  returns: loses sells discards
  fewest: least smallest lowest
  least: fewest smallest lowest
  most: largest biggest highest
  price: cost costs pays
  cost: price costs pays
  more: extra dearer bonus raise
  less: cheaper discount fewer lower half
  income: earns paid money
  money: cash elektro has have
  link: connection crossing toll
  fuel: resource resources token
  house: build building city
  burns: nuclear kind
  needs: green ecological wind
  ends: over
  starts: begins every each
  auction: offer buy
  told: say message tell
  marked: remember

# What to tell those who type a call whose name can be taken the wrong way round.
cautions:
  pay: "`pay` gives money to the player. To make a player pay, write `charge` in its place."

# For those who type a rule: text to start from, found by its own words or by those under `also`.
# One that is an `opening` starts a line at the margin.
snippets:
  - {word: "on ", opening: true, doc: Starts what happens at an event., also: when}
  - {word: "forbid ", opening: true, doc: Refuses a move., also: nobody ban}
  - word: "var player.noted: bool = false"
    opening: true
    doc: Remembers a yes or no for each player. Set it with `player.noted = true`.
    also: remember variable mark
  - word: "var player.tally: number = 0 reset each round"
    opening: true
    doc: Remembers a number for each player, afresh each round.
    also: remember variable count
  - {word: player, doc: The player whom it is about.}
  - {word: city, doc: The city that it is about.}
  - {word: plant, doc: The plant that it is about.}
  - {word: fuel, doc: The fuel that it is about.}
  - {word: when, doc: Only if what follows is true., also: if only}
  - {word: inherited, doc: What the figure would be without this rule., also: usual}
  - {word: "if ", doc: "Does what is indented below only if a test holds."}
  - {word: "for player in players:", doc: Does what is indented below for each player., also: each every all}
  - word: "for player in players with least count(player.cities):"
    doc: Does what is indented below for the player with the fewest cities, or for all who tie.
    also: fewest most tie
  - {word: "once each game:", doc: "Does what is indented below the first time, and never again.", also: first}
  - {word: "once each game for player:", doc: Does what is indented below once a game for each player.}
  - {word: 'ask player "Do you want to?":', doc: Does what is indented below if the player says yes., also: question may}
  - {word: "pick fuel in fuels:", doc: Does what is indented below with one picked at random., also: random chance}
  - {word: "let leader = first(order)", doc: Gives something a name for the lines below., also: name}
