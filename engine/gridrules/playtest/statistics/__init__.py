"""From readings to figures: sums, intervals, comparisons and what stands out."""
