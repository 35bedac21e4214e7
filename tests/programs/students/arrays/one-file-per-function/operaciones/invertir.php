<?php
function reverse($a) {
    for ($i = 0, $j = sizeof($a) - 1; $i < $j; $i++, $j--) [$a[$i], $a[$j]] = [$a[$j], $a[$i]];
    return $a;
}
?>
