# What `gridrules balance` aims for unless it is told otherwise.
like: recharged/germany
