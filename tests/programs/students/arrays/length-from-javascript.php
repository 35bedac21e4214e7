<?php
function printArray($arr, $title) {
  $out = $arr[0];
  for ($i = 1; $i < count($arr); $i++) $out .= ' # ' . $arr[$i];
  echo '<h2>' . $title . '</h2>' . $out;
};
function threshold($arr, $t, $l, $h) {
  $res = [];
  foreach ($arr as $el) { $res[] = $el <= $t ? $l : $h; };
  return $res;
};
function meanThreshold($arr) {
  $l = $h = $arr[0]; $acc = 0;
  foreach ($arr as $el) { $acc += $el; if ($el < $l) $l = $el; if ($el > $h) $h = $el; };
  return threshold($arr, $acc / count($arr), $l, $h);
};
function reverse($arr) {
  $res = [];
  for ($i = length($arr) - 1; $i >= 0; $i--) { $res[] = $arr[$i]; };
  return $res;
};
function evenOddSeparator($arr) {
  $res = [];
  foreach ($arr as $el) { $res = $el % 2 === 0 ? [$el, ...$res] : [...$res, $el]; };
  return $res;
};
include $_GET['filename'];
$arr = explode(' ', $cadena);
printArray($arr, 'Input');
printArray(threshold($arr, 25, 5, 45), 'Threshold 25');
printArray(threshold($arr, 50, 25, 200), 'Threshold 50');
printArray(meanThreshold($arr), 'Mean threshold');
printArray(reverse($arr), 'Reversed');
printArray(evenOddSeparator($arr), 'Evens - Odds');
