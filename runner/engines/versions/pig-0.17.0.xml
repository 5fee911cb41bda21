<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.keywise</groupId>
    <artifactId>keywise-engine-pig</artifactId>
    <version>0.1.0</version>
    <relativePath>../pig/pom.xml</relativePath>
  </parent>

  <artifactId>keywise-engine-pig-0.17.0</artifactId>
  <packaging>pom</packaging>
  <description>The class path of Pig 0.17 in local and tez_local mode.</description>

  <properties>
    <engine>pig-0.17.0</engine>
    <runner.target>${project.basedir}/../../target/compat</runner.target>
    <pig.version>0.17.0</pig.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.python</groupId>
      <artifactId>jython-standalone</artifactId>
      <version>2.7.0</version>
    </dependency>
  </dependencies>
</project>
