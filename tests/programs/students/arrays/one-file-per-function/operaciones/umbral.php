<?php
function threshold($a, $u, $bajo, $alto) {
    foreach ($a as $i => $v) $a[$i] = $u < $v ? $alto : $bajo;
    return $a;
}
?>
