-- The same groups without the macro. Pig folds the nested ORDER into its shuffle as a secondary key.
-- bin/keywise pig sql/pig/secondary_sort_nested.pig
pairs = LOAD 'sql/data/pairs.txt' USING io.keywise.pig.IntPairStorage();
groups = GROUP pairs BY first;
sorted = FOREACH groups {
  by_second = ORDER pairs BY second;
  GENERATE FLATTEN(by_second);
};
DUMP sorted;
