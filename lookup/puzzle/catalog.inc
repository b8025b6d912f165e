// Every problem, each of which is defined in problems/. The help lists them in this order.
JUGBASE_PROBLEM(kPots)
JUGBASE_PROBLEM(kCola)
JUGBASE_PROBLEM(kJugs)
JUGBASE_PROBLEM(kMilk)
JUGBASE_PROBLEM(kFill)
JUGBASE_PROBLEM(kTotal)
JUGBASE_PROBLEM(kPails)
