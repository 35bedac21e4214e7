<?php
foreach (glob(dirname(__FILE__) . "/operaciones/*.php") as $modulo) {
    require_once $modulo;
}
include $_GET["filename"];
$entrada = explode(" ", $cadena);
$pasos = array(
    array("Umbral 25", "threshold", array(25, 5, 45)),
    array("Umbral 50", "threshold", array(50, 25, 200)),
    array("Umbral media", "meanThreshold", array()),
    array("Invertida", "reverse", array()),
    array("Pares - Impares", "evenOddSeparator", array(0, 0, 0)),
);
echo "<ol>";
printArray($entrada, "Array de entrada");
foreach ($pasos as $paso) {
    $funcion = $paso[1];
    printArray($funcion($entrada, ...$paso[2]), $paso[0]);
}
echo "</ol>";
