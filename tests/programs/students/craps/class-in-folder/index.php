<?php
require_once __DIR__ . '/lib/Cubilete.php';
require_once __DIR__ . '/lib/juego.php';

$punto = firstShot();
$serie = [];
if (in_array($punto, [2, 3, 7, 11, 12])) {
    $ganada = $punto == 7 || $punto == 11;
    $motivo = "has sacado un $punto en la primera tirada";
} else {
    $serie = longPlay($punto);
    writeLongPlay($serie);
    $ganada = win($serie, $punto);
    $motivo = $ganada ? "has repetido tu punto, el $punto" : "ha salido un 7";
}
include __DIR__ . '/resultado.phtml';
