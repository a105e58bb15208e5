// The cell and its eight neighbours, row by row. Each number holds a PLOT_ constant and when that began.
// With `aCell.w`, the fourth of each row gives the part of the cell that is drawn: left, top, right, bottom.
attribute vec4 aBehind;
attribute vec4 aBeside;
attribute vec4 aAhead;

// 1 for each of four plots that is from `first` to `last` in the script's list.
vec4 plotsAre(vec4 plots, float first, float last) {
  return step(first * PLOT_SPAN, plots) - step((last + 1.0) * PLOT_SPAN, plots);
}

// The seconds since each of four plots became what it is.
vec4 plotAges(vec4 plots) {
  return AGE - (fract(plots / PLOT_SPAN) - 0.5) * PLOT_SPAN;
}
