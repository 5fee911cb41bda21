<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.keywise</groupId>
    <artifactId>keywise-engine-hive</artifactId>
    <version>0.1.0</version>
    <relativePath>../hive/pom.xml</relativePath>
  </parent>

  <artifactId>keywise-engine-hive-4.2.0</artifactId>
  <packaging>pom</packaging>
  <description>The class path of Hive 4.2 on local Tez or MapReduce.</description>

  <properties>
    <engine>hive-4.2.0</engine>
    <runner.target>${project.basedir}/../../target/compat</runner.target>
    <hive.version>4.2.0</hive.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.apache.derby</groupId>
      <artifactId>derby</artifactId>
      <version>10.17.1.0</version>
    </dependency>
    <dependency>
      <groupId>org.apache.derby</groupId>
      <artifactId>derbytools</artifactId>
      <version>10.17.1.0</version>
    </dependency>
  </dependencies>
</project>
