-- A job's SequenceFiles as a relation. Its key class wrote a Text and an int; no jar of the job is needed.
readings = LOAD 'sql/data/readings'
    USING io.keywise.pig.WritableLoader('key=(text, int), value=(double)')
    AS (station:chararray, year:int, temperature:double);

latest = FILTER readings BY year == 2023;
DUMP latest;
