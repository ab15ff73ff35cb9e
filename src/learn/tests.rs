use crate::learn::quiz::{Kind, Question};
use crate::math::Engine;
use crate::sim::World;
use crate::testing::assert_near;
use crate::text::Units;

#[test]
fn each_question_has_one_right_answer_and_it_is_what_the_playground_shows() {
    for question in (0..300).map(|number| Question::new(5, number)) {
        let world = World::new(&question.scene().setup);
        let right = question.choices.iter().filter(|&&choice| question.accepts(choice)).count();
        match question.kind {
            Kind::GuessTheAngle => {
                assert_eq!((question.choices.len(), right), (4, 1), "{question:?}");
                assert_near(world.direction.degrees, question.truth.degrees(), 1e-6);
            }
            Kind::DragToTheAngle => assert!(!question.accepts(world.direction.true_direction().unwrap())),
            Kind::WhichWay => {
                assert_eq!(right, 1);
                assert_near(world.enemies[0].agent.to_go.unwrap().degrees(), question.truth.degrees(), 0.2);
            }
        }
    }
}

#[test]
fn a_seed_always_gives_the_same_questions_and_a_mirrored_answer_is_told_so() {
    let questions = |seed: u32| (0..9).map(|number| Question::new(seed, number)).collect::<Vec<_>>();
    assert_eq!(questions(1), questions(1));
    assert_ne!(questions(1), questions(2));
    let question = Question::new(1, 0);
    assert!(question.explain(-question.truth, Units(Engine::Unreal)).contains("the other side"));
}
