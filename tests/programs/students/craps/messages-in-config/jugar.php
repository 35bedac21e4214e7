<?php
$textos = parse_ini_file(__DIR__ . "/textos.ini");
include __DIR__ . "/dados.inc";

$salida = firstShot();
if (in_array($salida, [7, 11])) $clave = "natural";
elseif (in_array($salida, [2, 3, 12])) $clave = "craps";
else {
    $serie = longPlay($salida);
    writeLongPlay($serie);
    $clave = win($serie, $salida) ? "punto" : "siete";
}
printf("<p>" . $textos[$clave] . "</p>", $salida);
