<?php
namespace Casino;

class Cubilete
{
    public int $uno;
    public int $otro;

    public function agitar(): int
    {
        $this->uno = \mt_rand(1, 6);
        $this->otro = mt_rand(1, 6);
        return $this->uno + $this->otro;
    }
}
