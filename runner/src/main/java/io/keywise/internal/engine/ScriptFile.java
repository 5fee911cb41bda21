package io.keywise.internal.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.keywise.internal.KeywiseException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads users' scripts. */
public final class ScriptFile {
  private ScriptFile() {}

  public static String read(Path script) {
    try {
      return Files.readString(script, UTF_8).replaceFirst("^\uFEFF", "").replace("\r\n", "\n");
    } catch (NoSuchFileException e) {
      throw new KeywiseException("The script " + script + " does not exist.");
    } catch (CharacterCodingException e) {
      throw new KeywiseException("The script " + script + " is not UTF-8 text. Save it as UTF-8.");
    } catch (IOException e) {
      throw new KeywiseException("Cannot read the script " + script + ": " + e.getMessage());
    }
  }
}
