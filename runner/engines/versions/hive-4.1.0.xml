<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.keywise</groupId>
    <artifactId>keywise-engine-hive</artifactId>
    <version>0.1.0</version>
    <relativePath>../hive/pom.xml</relativePath>
  </parent>

  <artifactId>keywise-engine-hive-4.1.0</artifactId>
  <packaging>pom</packaging>
  <description>The class path of Hive 4.1 on local Tez or MapReduce.</description>

  <properties>
    <engine>hive-4.1.0</engine>
    <runner.target>${project.basedir}/../../target/compat</runner.target>
    <hive.version>4.1.0</hive.version>
  </properties>
</project>
