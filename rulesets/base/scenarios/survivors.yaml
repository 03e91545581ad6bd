# Mutants that no scenario catches, and why.
"leader-first: 0 -> 1 in `set_order([p for p in order by most network_size(p), most highest(p.plants).sort_key otherwise 0])`":
  Both numbers are below the lowest plant, which is 3.
