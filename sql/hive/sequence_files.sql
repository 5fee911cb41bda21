-- A job's SequenceFiles as a table. Its key class wrote a Text and an int; no jar of the job is needed.
CREATE EXTERNAL TABLE readings (station STRING, year INT, temperature DOUBLE)
ROW FORMAT SERDE 'io.keywise.hive.WritableSerDe'
STORED AS INPUTFORMAT  'io.keywise.hive.WritableInputFormat'
          OUTPUTFORMAT 'org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat'
LOCATION 'sql/data/readings'
TBLPROPERTIES ('keywise.key'='text, int', 'keywise.value'='double');

SELECT * FROM readings WHERE year = 2023;
