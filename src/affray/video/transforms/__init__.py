"""Operations on decoded frames."""
