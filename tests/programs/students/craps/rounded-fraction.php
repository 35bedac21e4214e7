<?php
// like Math.random() in JavaScript
function random01() { return mt_rand() / mt_getrandmax(); }
function throwDie() { return (int) round(random01() * 5 + 1); }

function putDices($d1, $d2) {
  echo '<div><img src="sep.png"><img src="' . $d1 . '.png"><img src="' . $d2 . '.png"><img src="sep.png"></div>';
}
function firstShot() {
  $d1 = throwDie(); $d2 = throwDie();
  echo '<h1>First roll</h1>';
  putDices($d1, $d2);
  return $d1 + $d2;
}
function longPlay($target) {
  $history = [];
  while (true) {
    $d1 = throwDie(); $d2 = throwDie();
    array_push($history, $d1, $d2);
    if ($d1 + $d2 == $target || $d1 + $d2 == 7) return $history;
  }
}
function win($history, $target) { return array_pop($history) + array_pop($history) == $target; }
function writeLongPlay($history) {
  echo '<h1>Series of rolls</h1>';
  foreach (array_chunk($history, 2) as $r) putDices($r[0], $r[1]);
}
$target = firstShot();
if ($target == 7 || $target == 11) { echo "You win! You got $target first time."; exit; }
if ($target == 2 || $target == 3 || $target == 12) { echo "You lose! You got $target first time."; exit; }
$history = longPlay($target);
writeLongPlay($history);
echo win($history, $target) ? "You win! You got $target again." : "You lose! You got a 7.";
