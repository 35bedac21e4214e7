<?php
function meanThreshold($a) {
    $suma = 0; $m = $M = $a[0];
    foreach ($a as $v) { $suma += $v; $m = $v < $m ? $v : $m; $M = $v > $M ? $v : $M; }
    return threshold($a, $suma / sizeof($a), $m, $M);
}
?>
