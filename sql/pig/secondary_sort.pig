-- Sorts pairs by first and then second, on three reducers.
-- bin/keywise pig sql/pig/secondary_sort.pig
IMPORT 'keywise.pig';

pairs = LOAD 'sql/data/pairs.txt' USING io.keywise.pig.IntPairStorage();
sorted = kw_secondary_sort(pairs, 3, 'asc');
DUMP sorted;
