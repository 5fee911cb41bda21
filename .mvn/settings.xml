<!--
  The engines' POMs name repositories that no longer answer, and everything needed is on Maven Central.
  These are global settings, so ~/.m2/settings.xml still applies and its mirrors come first.
-->
<settings>
  <mirrors>
    <mirror>
      <id>central-only</id>
      <mirrorOf>*,!central</mirrorOf>
      <url>file:///dev/null</url>
      <blocked>true</blocked>
    </mirror>
  </mirrors>
</settings>
