-- Declares Keywise's functions for this session. Run it after ADD JAR keywise-hive.jar.
CREATE TEMPORARY FUNCTION kw_partition AS 'io.keywise.hive.KwPartition';
