<?php
function printArray($a, $titulo) {
    echo "<li><em>$titulo</em><br>";
    foreach ($a as $i => $v) echo "<span>$v</span>" . (isset($a[$i + 1]) ? " &#35; " : "");
    echo "</li>";
}
?>

