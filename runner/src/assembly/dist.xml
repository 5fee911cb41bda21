<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>dist</id>
  <formats><format>tar.gz</format></formats>
  <baseDirectory>keywise</baseDirectory>
  <files>
    <file>
      <source>${project.basedir}/../bin/keywise</source>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </file>
  </files>
  <fileSets>
    <fileSet>
      <directory>${project.basedir}/..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>README.md</include>
        <include>LICENSE</include>
        <include>docs/**</include>
        <include>sql/**</include>
      </includes>
    </fileSet>
    <fileSet>
      <directory>${keywise.lib}</directory>
      <outputDirectory>lib</outputDirectory>
      <includes><include>*.jar</include></includes>
    </fileSet>
    <!-- The engines' jars, and class paths that are relative to lib. -->
    <fileSet>
      <directory>${project.build.directory}/dist</directory>
      <outputDirectory>lib</outputDirectory>
    </fileSet>
  </fileSets>
</assembly>
