-- Keywise's macros. REGISTER keywise-pig.jar, then IMPORT 'keywise.pig';
-- Inner aliases begin with keywise_, because Pig does not rename one that equals a macro's argument.

-- Sorts two int columns into the part files of Hadoop's SecondarySort example.
-- direction, 'asc' or 'desc', is the order of the second column.
DEFINE kw_secondary_sort(pairs, reducers, direction) RETURNS sorted {
  DEFINE kw_pack_$sorted io.keywise.pig.internal.PackPairs('$reducers', '$direction');
  DEFINE kw_merge_$sorted io.keywise.pig.internal.report.MergeRows('kw_running', 'first', 'second $direction', '', 'pairs');
  keywise_packed = FOREACH $pairs GENERATE FLATTEN(kw_pack_$sorted(*));
  keywise_pieces = FOREACH keywise_packed GENERATE FLATTEN(io.keywise.pig.internal.report.FlushRows(*));
  -- An int hashes to itself, so each bucket lands on the reducer that it names.
  keywise_buckets = GROUP keywise_pieces BY bucket PARALLEL $reducers;
  $sorted = FOREACH keywise_buckets {
    keywise_in_order = ORDER keywise_pieces BY position;
    GENERATE FLATTEN(kw_merge_$sorted(keywise_in_order)) AS (first, second);
  };
};

-- The plan of every report, not for use in scripts: mappers pack sorted runs, Pig shuffles their
-- pieces, and reducers merge them. Each report defines the two functions itself, because Pig
-- strips a level of backslashes from text each time that it passes through a macro.
-- The last two steps run as one. Written as one, they would make Pig forget which loader can cast
-- the bytearrays.
DEFINE keywise_report(rows) RETURNS result {
  keywise_packed = FOREACH $rows GENERATE FLATTEN(kw_pack_$result(*));
  keywise_pieces = FOREACH keywise_packed GENERATE FLATTEN(io.keywise.pig.internal.report.FlushRows(*));
  keywise_buckets = GROUP keywise_pieces BY bucket;
  keywise_sorted = FOREACH keywise_buckets {
    keywise_in_order = ORDER keywise_pieces BY position;
    GENERATE keywise_in_order;
  };
  $result = FOREACH keywise_sorted GENERATE FLATTEN(kw_merge_$result(keywise_in_order));
};

-- Every row, with measures over its key's rows up to that one.
DEFINE kw_running(rows, key, ordering, options) RETURNS result {
  DEFINE kw_pack_$result io.keywise.pig.internal.report.PackRows('kw_running', '$key', '$ordering', '$options');
  DEFINE kw_merge_$result io.keywise.pig.internal.report.MergeRows('kw_running', '$key', '$ordering', '$options', '$result');
  $result = keywise_report($rows);
};

-- One row for each key, with measures over its rows in order.
DEFINE kw_summary(rows, key, ordering, options) RETURNS result {
  DEFINE kw_pack_$result io.keywise.pig.internal.report.PackRows('kw_summary', '$key', '$ordering', '$options');
  DEFINE kw_merge_$result io.keywise.pig.internal.report.MergeRows('kw_summary', '$key', '$ordering', '$options', '$result');
  $result = keywise_report($rows);
};

-- Each key's first n rows, with top_rank.
DEFINE kw_top(rows, key, ordering, options) RETURNS result {
  DEFINE kw_pack_$result io.keywise.pig.internal.report.PackRows('kw_top', '$key', '$ordering', '$options');
  DEFINE kw_merge_$result io.keywise.pig.internal.report.MergeRows('kw_top', '$key', '$ordering', '$options', '$result');
  $result = keywise_report($rows);
};

-- Cuts each key's rows into sessions, wherever a pause is longer than gap.
DEFINE kw_sessions(rows, key, ordering, options) RETURNS result {
  DEFINE kw_pack_$result io.keywise.pig.internal.report.PackRows('kw_sessions', '$key', '$ordering', '$options');
  DEFINE kw_merge_$result io.keywise.pig.internal.report.MergeRows('kw_sessions', '$key', '$ordering', '$options', '$result');
  $result = keywise_report($rows);
};

-- Runs of consecutive steps of time, such as days, that each hold a row.
DEFINE kw_streaks(rows, key, ordering, options) RETURNS result {
  DEFINE kw_pack_$result io.keywise.pig.internal.report.PackRows('kw_streaks', '$key', '$ordering', '$options');
  DEFINE kw_merge_$result io.keywise.pig.internal.report.MergeRows('kw_streaks', '$key', '$ordering', '$options', '$result');
  $result = keywise_report($rows);
};

-- Runs of rows in which some columns keep their values: a history table.
DEFINE kw_changes(rows, key, ordering, options) RETURNS result {
  DEFINE kw_pack_$result io.keywise.pig.internal.report.PackRows('kw_changes', '$key', '$ordering', '$options');
  DEFINE kw_merge_$result io.keywise.pig.internal.report.MergeRows('kw_changes', '$key', '$ordering', '$options', '$result');
  $result = keywise_report($rows);
};

-- Merges overlapping ranges, and finds the most that are open at once.
DEFINE kw_intervals(rows, key, ordering, options) RETURNS result {
  DEFINE kw_pack_$result io.keywise.pig.internal.report.PackRows('kw_intervals', '$key', '$ordering', '$options');
  DEFINE kw_merge_$result io.keywise.pig.internal.report.MergeRows('kw_intervals', '$key', '$ordering', '$options', '$result');
  $result = keywise_report($rows);
};

-- Finds a pattern of rows, as MATCH_RECOGNIZE does.
DEFINE kw_match(rows, key, ordering, options) RETURNS result {
  DEFINE kw_pack_$result io.keywise.pig.internal.report.PackRows('kw_match', '$key', '$ordering', '$options');
  DEFINE kw_merge_$result io.keywise.pig.internal.report.MergeRows('kw_match', '$key', '$ordering', '$options', '$result');
  $result = keywise_report($rows);
};

-- How many steps of a funnel each key reached in order, and when.
DEFINE kw_funnel(rows, key, ordering, options) RETURNS result {
  DEFINE kw_pack_$result io.keywise.pig.internal.report.PackRows('kw_funnel', '$key', '$ordering', '$options');
  DEFINE kw_merge_$result io.keywise.pig.internal.report.MergeRows('kw_funnel', '$key', '$ordering', '$options', '$result');
  $result = keywise_report($rows);
};

-- Gives each row the columns of the right row just before or after its time.
DEFINE kw_asof(rows, key, ordering, options) RETURNS result {
  DEFINE kw_pack_$result io.keywise.pig.internal.report.PackRows('kw_asof', '$key', '$ordering', '$options');
  DEFINE kw_merge_$result io.keywise.pig.internal.report.MergeRows('kw_asof', '$key', '$ordering', '$options', '$result');
  $result = keywise_report($rows);
};

-- Gives one row for every step of time, also for the steps that hold no rows.
DEFINE kw_resample(rows, key, ordering, options) RETURNS result {
  DEFINE kw_pack_$result io.keywise.pig.internal.report.PackRows('kw_resample', '$key', '$ordering', '$options');
  DEFINE kw_merge_$result io.keywise.pig.internal.report.MergeRows('kw_resample', '$key', '$ordering', '$options', '$result');
  $result = keywise_report($rows);
};
