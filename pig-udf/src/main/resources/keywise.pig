-- Keywise's macros. REGISTER keywise-pig.jar, then IMPORT 'keywise.pig';

-- Sorts two int columns into the part files of Hadoop's SecondarySort example.
-- direction, 'asc' or 'desc', is the order of the second column.
DEFINE kw_secondary_sort(pairs, reducers, direction) RETURNS sorted {
  DEFINE kw_pack_$sorted io.keywise.pig.internal.PackPairs('$reducers', '$direction');
  DEFINE kw_merge_$sorted io.keywise.pig.internal.MergePairs('$direction');
  runs = FOREACH $pairs GENERATE FLATTEN(kw_pack_$sorted(*)) AS (reducer, head, tail);
  -- An int hashes to itself, so each group lands on the reducer that it names.
  shares = GROUP runs BY reducer PARALLEL $reducers;
  $sorted = FOREACH shares {
    by_head = ORDER runs BY head;
    GENERATE FLATTEN(kw_merge_$sorted(by_head)) AS (first, second);
  };
};
