<?php
use Casino\Cubilete;

function putDices($a, $b)
{
    echo "<p><img src='sep.png'/><img src='{$a}.png'/><img src='{$b}.png'/><img src='sep.png'/></p>";
}

function firstShot()
{
    $c = new Cubilete();
    $suma = $c->agitar();
    echo '<h3>Primera tirada</h3>';
    putDices($c->uno, $c->otro);
    return $suma;
}

function longPlay($punto)
{
    $c = new Cubilete();
    $tabla = [];
    while (true) {
        $suma = $c->agitar();
        $tabla = array_merge($tabla, [$c->uno, $c->otro]);
        if ($suma == 7 || $suma == $punto) return $tabla;
    }
}

function win($tabla, $punto)
{
    return array_pop($tabla) + array_pop($tabla) == $punto;
}

function writeLongPlay($tabla)
{
    echo '<h3>Serie de tiradas</h3>';
    while ($tabla) putDices(array_shift($tabla), array_shift($tabla));
}
