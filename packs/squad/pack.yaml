name: squad
description: A squad that fights on its own and takes orders in plain English, for any level.
extends: base
