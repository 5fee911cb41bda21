-- Declares Keywise's functions for this session. Run it after ADD JAR keywise-hive.jar.
CREATE TEMPORARY FUNCTION kw_partition AS 'io.keywise.hive.KwPartition';
CREATE TEMPORARY FUNCTION kw_running AS 'io.keywise.hive.KwRunning';
CREATE TEMPORARY FUNCTION kw_summary AS 'io.keywise.hive.KwSummary';
CREATE TEMPORARY FUNCTION kw_top AS 'io.keywise.hive.KwTop';
CREATE TEMPORARY FUNCTION kw_sessions AS 'io.keywise.hive.KwSessions';
CREATE TEMPORARY FUNCTION kw_streaks AS 'io.keywise.hive.KwStreaks';
CREATE TEMPORARY FUNCTION kw_changes AS 'io.keywise.hive.KwChanges';
CREATE TEMPORARY FUNCTION kw_intervals AS 'io.keywise.hive.KwIntervals';
CREATE TEMPORARY FUNCTION kw_match AS 'io.keywise.hive.KwMatch';
CREATE TEMPORARY FUNCTION kw_funnel AS 'io.keywise.hive.KwFunnel';
CREATE TEMPORARY FUNCTION kw_asof AS 'io.keywise.hive.KwAsof';
CREATE TEMPORARY FUNCTION kw_list AS 'io.keywise.hive.KwList';
CREATE TEMPORARY FUNCTION kw_list_top AS 'io.keywise.hive.KwListTop';
CREATE TEMPORARY FUNCTION kw_first AS 'io.keywise.hive.KwFirst';
CREATE TEMPORARY FUNCTION kw_last AS 'io.keywise.hive.KwLast';
