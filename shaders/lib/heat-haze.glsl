// Hot air rises in smooth waves: from -1 to 1, for a height given in wavelengths less the time in waves.
float heatWave(float height) {
  float wave = abs(fract(height) - 0.5) * 2.0;
  return wave * wave * (6.0 - 4.0 * wave) - 1.0;
}
