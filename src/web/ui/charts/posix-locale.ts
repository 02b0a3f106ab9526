/** uPlot hands the browser's language to `Intl` as it loads, and so fails where that is a POSIX name such as `C`. */
try {
  Intl.getCanonicalLocales(navigator.language);
} catch {
  Object.defineProperty(navigator, 'language', { value: 'en' });
}

export {};
