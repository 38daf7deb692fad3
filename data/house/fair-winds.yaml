# Fair winds: a sea that a man can make a career of. For Port Royale.
# `engarde rules --rules port-royale --house fair-winds` prints the odds that follow.

voyages:
  safety: 5            # added to every death number at sea
  statusCounts: true   # status from posts and courage counts at sea, where a man may rise but not fall

outcomes:
  twelveHits: true     # nobody is quite safe: a natural 12 always kills
