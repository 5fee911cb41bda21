package io.keywise.internal.report;

import java.util.Locale;
import java.util.TimeZone;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Runs a class's tests under daylight saving, with a dotless i and Arabic digits. */
final class FarFromUtc implements BeforeAllCallback, AfterAllCallback {
  private final TimeZone zone = TimeZone.getDefault();
  private final Locale locale = Locale.getDefault();

  @Override
  public void beforeAll(ExtensionContext context) {
    TimeZone.setDefault(TimeZone.getTimeZone("Europe/Berlin"));
    Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
  }

  @Override
  public void afterAll(ExtensionContext context) {
    TimeZone.setDefault(zone);
    Locale.setDefault(locale);
  }
}
