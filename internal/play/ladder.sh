#!/bin/sh
# Writes ladder.txt, the built-in levels: a size and a number of throws for each.
set -eu
for level in 5x4:2 5x5:3 6x5:4 6x6:5 7x6:6 7x7:7 8x7:8 8x8:9 9x8:10 9x9:12 \
  10x9:14 10x10:16 11x10:18 12x12:20 8x8:23 14x12:26 9x9:30 12x12:38 14x14:50 20x20:80; do
  go run ../../cmd/curling generate --size "${level%:*}" --throws "${level#*:}" --unique --tidy --seed 3009 --format picture
  echo
done >ladder.new
mv ladder.new ladder.txt
