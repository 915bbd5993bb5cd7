use gridflow::{weighted::*, *};
fn main() -> Result<(), Error> {
    let mut net = Network::new(Shape::new(9, 9)?, &Move::KING)?;
    for m in Move::KING { net.set_with(m, |p| (p.x * 7 + p.y * 3) as u32 % 5 + 1)?; }
    net.set(Edge::FromSource, Point::new(4, 4), UNLIMITED)?; net.set(Edge::ToSink, Point::new(0, 0), UNLIMITED)?;
    let cut = net.min_cut()?;
    Ok(println!("{} {:?}", cut.value(), cut.edges(&net)?.collect::<Vec<_>>()))
}
