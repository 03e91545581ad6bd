"fast-bid-winner: without `for bidder in named`": It only changes the log, which a scenario cannot expect.
'fast-bid-winner: without `announce("{bidder} has bid {bidder.sealed_bid}")`': It only changes the log too.
